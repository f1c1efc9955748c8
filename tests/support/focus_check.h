#pragma once

#include "core/base/random.h"
#include "tests/support/brute_force.h"

#include <algorithm>

namespace oddscope::testing {

/// A state for every feature, or for about two in three if `partial`.
inline Instance randomFindings(Random& random, const Network& network, const Classifier& classifier, bool partial) {
    Instance instance;
    for (const int states : featureStateCounts(network, classifier)) {
        instance.push_back(partial && random.below(3) == 0 ? unobserved : random.below(states));
    }
    return instance;
}

/// The decision of each of allInstances() over `features`, which rise, with the others as they are in `instance`.
inline std::vector<int> bruteFocus(const Network& network, const Classifier& classifier, const Instance& instance,
                                   const std::vector<int>& features) {
    Classifier seen = classifier;
    seen.features.clear();
    Instance held;
    for (int feature = 0; feature < std::ssize(instance); ++feature) {
        const bool open = std::ranges::count(features, feature) > 0;
        if (open || instance[feature] != unobserved) {
            seen.features.push_back(classifier.features[feature]);
            held.push_back(open ? unobserved : instance[feature]);
        }
    }
    const std::vector<int> all = bruteDecisions(network, seen);
    std::vector<int> decisions;
    for (std::size_t index = 0; const Instance& each : allInstances(featureStateCounts(network, seen))) {
        if (std::ranges::equal(held, each,
                               [](int wanted, int state) { return wanted == unobserved || wanted == state; })) {
            decisions.push_back(all[index]);
        }
        ++index;
    }
    return decisions;
}

} // namespace oddscope::testing
