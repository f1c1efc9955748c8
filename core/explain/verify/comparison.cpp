#include "core/explain/verify/comparison.h"

#include "core/base/error.h"
#include "core/compile/compile.h"
#include "core/diagram/apply.h"
#include "core/diagram/builder.h"
#include "core/diagram/counting.h"
#include "core/explain/verify/regions.h"
#include "core/network/names.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

constexpr int unmatched = -2; // not to be taken for `impossible`

/// For each of `names`, its index in `others`, or `unmatched`.
std::vector<int> matchByName(const std::vector<std::string>& names, const std::vector<std::string>& others) {
    std::vector<int> match;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(others, name);
        match.push_back(found == others.end() ? unmatched : static_cast<int>(found - others.begin()));
    }
    return match;
}

/// The same, but in two lists of one length the names that are left over pair up in their order.
std::vector<int> matchAllowingRenames(const std::vector<std::string>& names, const std::vector<std::string>& others) {
    std::vector<int> match = matchByName(names, others);
    if (names.size() == others.size()) {
        for (int other = 0; other < static_cast<int>(others.size()); ++other) {
            if (std::ranges::find(match, other) == match.end()) {
                *std::ranges::find(match, unmatched) = other;
            }
        }
    }
    return match;
}

/// For each feature of `otherClassifier`, that of `classifier`.
std::vector<int> matchFeatures(const Network& network, const Classifier& classifier, const Network& otherNetwork,
                               const Classifier& otherClassifier) {
    const std::vector<std::string> names = namesOf(network, classifier.features);
    const std::vector<std::string> otherNames = namesOf(otherNetwork, otherClassifier.features);
    std::vector<std::string> strays;
    for (const auto& [own, others] : {std::pair(&names, &otherNames), std::pair(&otherNames, &names)}) {
        std::ranges::copy_if(*own, std::back_inserter(strays),
                             [&](const auto& name) { return std::ranges::find(*others, name) == others->end(); });
    }
    if (!strays.empty()) {
        throw InputError(message("Only classifiers with the same features can be compared. One of these lacks %1.",
                                 joinNames(strays)));
    }
    std::vector<int> match = matchByName(otherNames, names);
    for (std::size_t other = 0; other < match.size(); ++other) {
        const int states = network[classifier.features[match[other]]].stateCount();
        const int otherStates = otherNetwork[otherClassifier.features[other]].stateCount();
        if (states != otherStates) {
            throw InputError(message("%1 has %2 states in one classifier and %3 in the other.", otherNames[other],
                                     states, otherStates));
        }
    }
    return match;
}

/// For each joint class state of the other classifier, the present one's, or `unmatched`.
std::vector<int> matchClassStates(const CompiledClassifier& present, const CompiledClassifier& other) {
    const std::vector<int>& classes = present.classifier.classes;
    const std::vector<int>& otherClasses = other.classifier.classes;
    std::vector<int> match(static_cast<std::size_t>(jointStateCount(other.network, otherClasses)), unmatched);
    if (classes.size() != otherClasses.size()) {
        return match;
    }
    const std::vector<int> places =
        matchAllowingRenames(namesOf(other.network, otherClasses), namesOf(present.network, classes));
    std::vector<std::vector<int>> counterparts;
    for (std::size_t at = 0; at < places.size(); ++at) {
        counterparts.push_back(
            matchAllowingRenames(other.network[otherClasses[at]].states, present.network[classes[places[at]]].states));
    }
    Evidence states(present.network.size(), unobserved);
    for (std::size_t joint = 0; joint < match.size(); ++joint) {
        const std::vector<int> otherStates = jointStates(other.network, otherClasses, joint);
        for (std::size_t at = 0; at < places.size(); ++at) {
            states[classes[places[at]]] = counterparts[at][otherStates[at]];
        }
        if (std::ranges::none_of(classes, [&](int variable) { return states[variable] == unmatched; })) {
            match[joint] = static_cast<int>(jointIndex(present.network, classes, states));
        }
    }
    return match;
}

/// For each decision of the other classifier, the present one's that means the same, or `unmatched`. Their names do
/// not tell: "yes,no" changes its meaning with the order of the class variables, and "low" is no new name for "high".
std::vector<int> matchDecisions(const CompiledClassifier& present, const CompiledClassifier& other) {
    const std::vector<int> states = matchClassStates(present, other);
    std::vector<int> match(other.diagram.decisionCount(), unmatched);
    const bool twoWay = match.size() == 2 && present.diagram.decisionCount() == 2;
    for (int state = 0; state < std::ssize(states); ++state) {
        if (states[state] == unmatched || sharesItsDecision(other.network, other.classifier, state) ||
            sharesItsDecision(present.network, present.classifier, states[state])) {
            continue;
        }
        const int decision = decisionOfClassState(other.network, other.classifier, state);
        match[decision] = decisionOfClassState(present.network, present.classifier, states[state]);
        if (twoWay) {
            match[1 - decision] = 1 - match[decision];
        }
    }
    return match;
}

/// The other diagram with its features and states numbered as the present one's. It keeps its order and decisions.
Diagram renumbered(const CompiledClassifier& present, const CompiledClassifier& other, const Control& control) {
    const std::vector<int> features =
        matchFeatures(present.network, present.classifier, other.network, other.classifier);
    DiagramShape shape{present.diagram.shape().stateCounts, {}, other.diagram.decisionCount()};
    std::vector<std::vector<int>> statesByLevel;
    for (const int feature : other.diagram.order()) {
        shape.order.push_back(features[feature]);
        statesByLevel.push_back(
            matchAllowingRenames(present.network[present.classifier.features[features[feature]]].states,
                                 other.network[other.classifier.features[feature]].states));
    }
    DiagramBuilder builder(shape, control);
    std::vector<Node> copies(other.diagram.size());
    std::iota(copies.begin(), copies.end(), 0);
    std::vector<Node> children;
    for (Node node = other.diagram.sinkCount(); node < other.diagram.size(); ++node) {
        children.clear();
        for (const int state : statesByLevel[other.diagram.level(node)]) {
            children.push_back(copies[other.diagram.child(node, state)]);
        }
        copies[node] = builder.node(other.diagram.level(node), children);
    }
    return builder.finish(copies[other.diagram.root()]);
}

} // namespace

Comparison compareClassifiers(const CompiledClassifier& present, const CompiledClassifier& other,
                              const Control& control) {
    const std::vector<int> counterpart = matchDecisions(present, other);
    // A sink per pair of outcomes. The first would be for impossible under both, and takes all that is unchanged.
    const int columns = present.diagram.decisionCount() + 1;
    const int kinds = (other.diagram.decisionCount() + 1) * columns;
    const auto kindOf = [&](int decision, int otherDecision) {
        const bool same = decision == (otherDecision == impossible ? impossible : counterpart[otherDecision]);
        return same ? 0 : (otherDecision + 1) * columns + decision + 1;
    };
    const Diagram changes = apply(present.diagram, renumbered(present, other, control), kinds, kindOf, control);
    const Outcomes outcomes = countOutcomes(changes, control);
    const auto probabilities = decisionProbabilities(present.network, present.classifier, changes, {}, control);

    Comparison comparison;
    comparison.total = outcomes.total();
    comparison.probability.samples = probabilities.front().samples;
    for (int kind = 1; kind < kinds; ++kind) {
        if (outcomes.decisions[kind].isZero()) {
            continue;
        }
        control.check();
        comparison.changes.push_back({kind / columns - 1, kind % columns - 1, outcomes.decisions[kind],
                                      probabilities[kind],
                                      findInstance(changes, [&](int found) { return found == kind; }).value()});
        comparison.changed += outcomes.decisions[kind];
        comparison.probability.value = std::min(1.0, comparison.probability.value + probabilities[kind].value);
    }
    std::ranges::stable_sort(comparison.changes, std::greater(), &DecisionChange::instances);
    return comparison;
}

Comparison compareClassifiers(const CompiledClassifier& present, const Network& otherNetwork,
                              const Classifier& otherClassifier, const Control& control) {
    const std::vector<int> counterparts =
        matchFeatures(otherNetwork, otherClassifier, present.network, present.classifier);
    CompileOptions options;
    for (const int feature : present.diagram.order()) {
        options.order.push_back(counterparts[feature]);
    }
    const Diagram diagram = compile(otherNetwork, otherClassifier, options, control);
    return compareClassifiers(present, {otherNetwork, otherClassifier, diagram}, control);
}

Classifier transferClassifier(const Network& network, const Classifier& classifier, const Network& otherNetwork) {
    Classifier other = classifier;
    for (std::vector<int>* variables : {&other.classes, &other.features}) {
        for (int& variable : *variables) {
            variable = variableNamed(otherNetwork, network[variable].name);
        }
    }
    if (classifier.rule == Rule::Threshold) {
        const Variable& own = network[classifier.classes.front()];
        const Variable& counterpart = otherNetwork[other.classes.front()];
        const int state = matchAllowingRenames(own.states, counterpart.states)[classifier.positiveState];
        other.positiveState =
            state == unmatched ? stateNamed(counterpart, own.states[classifier.positiveState]) : state;
    }
    return other;
}

} // namespace oddscope
