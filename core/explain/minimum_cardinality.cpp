#include "core/explain/minimum_cardinality.h"

#include "core/explain/smallest_changes.h"

#include <algorithm>

namespace oddscope {

Instance baselinesFor(const Network& network, const Classifier& classifier, int decision,
                      std::span<const Observation> chosen) {
    const bool last = classifier.rule == Rule::Threshold && decision == decisionOfClassState(network, classifier, 0);
    Instance baselines;
    for (const int variable : classifier.features) {
        const auto choice = std::ranges::find(chosen, variable, &Observation::variable);
        const int usual = last ? network[variable].stateCount() - 1 : 0;
        baselines.push_back(choice == chosen.end() ? usual : choice->state);
    }
    return baselines;
}

SetFamily minimumCardinalityExplanations(const Diagram& diagram, const Instance& instance, const Instance& baselines,
                                         const Control& control) {
    const int decision = diagram.evaluate(instance);
    return smallestChanges(
        diagram, baselines, instance, [decision](int other) { return other == decision; }, SIZE_MAX, control);
}

Instance keeping(const Instance& instance, const FeatureSet& kept, Instance others) {
    for (const int feature : kept) {
        others[feature] = instance[feature];
    }
    return others;
}

} // namespace oddscope
