#include "core/compile/default_classifier.h"

#include "core/compile/budget.h"
#include "core/compile/compile.h"
#include "core/diagram/counting.h"
#include "core/network/graph.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

using compiler::Relevance;

constexpr double aboutASecond = 0.8;

Suggestion suggestWithin(const Network& network, const std::vector<int>& classes, const Relevance& relevance,
                         double seconds, const Control& control) {
    const VariableSet isClass = toSet(network, classes);
    std::vector<int> leaves = leavesOf(network);
    std::erase_if(leaves, [&](int leaf) { return isClass[leaf]; });
    const VariableSet bears = connectedTo(network, classes, toSet(network, leaves));
    std::erase_if(leaves, [&](int leaf) { return !bears[leaf]; });
    if (leaves.empty()) {
        // No leaf bears on a class that is itself the only effect; its causes do.
        for (int variable = 0; variable < network.size(); ++variable) {
            const auto isChild = [&](int child) { return std::ranges::count(network[child].parents, variable) > 0; };
            if (!isClass[variable] && std::ranges::any_of(classes, isChild)) {
                leaves.push_back(variable);
            }
        }
    }

    Suggestion suggestion{makeClassifier(network, classes, relevance.ranked(classes, leaves))};
    validate(network, suggestion.classifier);
    std::vector<int>& features = suggestion.classifier.features;
    const std::size_t kept = compiler::affordableFeatures(network, suggestion.classifier, seconds, control);
    suggestion.leftOut.assign(features.begin() + static_cast<std::ptrdiff_t>(kept), features.end());
    features.resize(kept);
    std::ranges::sort(features);
    return suggestion;
}

/// A class is mostly a cause with many direct effects. So a root counts threefold, and each child adds a little, which
/// puts a disease ahead of a root that only makes it likelier.
double likenessToAClass(const Variable& variable, std::size_t children) {
    return (variable.parents.empty() ? 3 : 1) * std::cbrt(static_cast<double>(children));
}

/// The best first.
std::vector<int> candidateClasses(const Network& network, const Relevance& relevance, const Control& control) {
    constexpr int mostStates = 256;
    constexpr std::size_t mostWeighed = 48;
    const std::vector<int> leaves = leavesOf(network);
    const VariableSet isLeaf = toSet(network, leaves);
    const auto children = childrenOf(network);
    std::vector<int> candidates;
    std::vector<double> reach(network.size());
    const std::vector<int> order = topologicalOrder(network);
    for (auto at = order.rbegin(); at != order.rend(); ++at) {
        reach[*at] = isLeaf[*at] ? 1 : 0;
        for (const int child : children[*at]) {
            reach[*at] += reach[child] / static_cast<double>(network[child].parents.size());
        }
    }
    for (int variable = 0; variable < network.size(); ++variable) {
        if (!isLeaf[variable] && network[variable].stateCount() > 1 && network[variable].stateCount() <= mostStates) {
            candidates.push_back(variable);
        }
    }
    const auto weight = [&](int variable) { return likenessToAClass(network[variable], children[variable].size()); };
    std::ranges::stable_sort(candidates, std::greater(), [&](int at) { return weight(at) * reach[at]; });
    candidates.resize(std::min(candidates.size(), mostWeighed));

    std::vector<double> scores(network.size());
    for (const int candidate : candidates) {
        const VariableSet dependent = connectedTo(network, std::span(&candidate, 1), VariableSet(network.size()));
        for (const int leaf : leaves) {
            scores[candidate] +=
                dependent[leaf] ? weight(candidate) * std::sqrt(relevance.between(candidate, leaf)) : 0;
            control.check();
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), [&](int at) { return scores[at]; });
    return candidates;
}

/// The nodes of a small trial diagram, or none when it tells no two classes apart.
std::size_t trialSize(const Network& network, int candidate, const Relevance& relevance, const Control& control) {
    constexpr double trialSeconds = 0.01;
    const Classifier trial = suggestWithin(network, {candidate}, relevance, trialSeconds, control).classifier;
    if (trial.features.empty()) {
        return 0;
    }
    const Diagram diagram = compile(network, trial, {.threads = 1, .sift = false}, control);
    const Outcomes outcomes = countOutcomes(diagram, control);
    const auto reached = std::ranges::count_if(outcomes.decisions, [](const Count& count) { return !count.isZero(); });
    return reached > 1 ? diagram.decisionNodeCount() : 0;
}

} // namespace

Suggestion suggestClassifier(const Network& network, const Control& control) {
    if (network.size() == 0) {
        return {};
    }
    validate(network);
    const Relevance relevance(network, control);
    std::vector<int> candidates = candidateClasses(network, relevance, control);
    constexpr std::size_t mostTried = 8;
    constexpr std::size_t nodesWorthALook = 6;
    candidates.resize(std::min(candidates.size(), mostTried));
    int best = candidates.empty() ? 0 : candidates.front();
    std::size_t bestSize = 0;
    for (std::size_t at = 0; candidates.size() > 1 && at < candidates.size() && bestSize < nodesWorthALook; ++at) {
        // A smaller diagram of a likelier class is the better start, unless it is much smaller.
        if (const std::size_t size = trialSize(network, candidates[at], relevance, control); size > 2 * bestSize) {
            bestSize = size;
            best = candidates[at];
        }
    }
    return suggestWithin(network, {best}, relevance, aboutASecond, control);
}

Suggestion suggestFeatures(const Network& network, const std::vector<int>& classes, const Control& control) {
    validate(network);
    return suggestWithin(network, classes, Relevance(network, control), aboutASecond, control);
}

} // namespace oddscope
