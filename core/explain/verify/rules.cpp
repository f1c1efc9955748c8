#include "core/explain/verify/rules.h"

#include "core/base/error.h"
#include "core/diagram/counting.h"
#include "core/network/names.h"

#include <algorithm>

namespace oddscope {

std::vector<StateChoice> groupConditions(const IfThenRule& rule) {
    std::vector<StateChoice> choices;
    for (const Observation& condition : rule.conditions) {
        const auto found = std::ranges::find(choices, condition.variable, &StateChoice::variable);
        if (found == choices.end()) {
            choices.push_back({condition.variable, {condition.state}});
        } else {
            found->states.push_back(condition.state);
        }
    }
    return choices;
}

Box conditionOf(const Network& network, const Classifier& classifier, const IfThenRule& rule) {
    Box condition;
    for (const int states : featureStateCounts(network, classifier)) {
        condition.emplace_back(states, true);
    }
    for (const StateChoice& choice : groupConditions(rule)) {
        std::vector<bool>& allowed = condition[featureOfVariable(network, classifier, choice.variable)];
        allowed.assign(allowed.size(), false);
        for (const int state : choice.states) {
            allowed[state] = true;
        }
    }
    return condition;
}

std::vector<bool> admittedDecisions(const Network& network, const Classifier& classifier, const IfThenRule& rule) {
    const Evidence states = toEvidence(network, rule.conclusion);
    if (rule.conclusion.size() != classifier.classes.size() ||
        std::ranges::any_of(classifier.classes, [&](int variable) { return states[variable] == unobserved; })) {
        throw InputError(message("A rule must conclude a state of each class variable (%1), and nothing else.",
                                 joinNames(namesOf(network, classifier.classes))));
    }
    const int state = static_cast<int>(jointIndex(network, classifier.classes, states));
    const Variable& first = network[classifier.classes.front()];
    if (classifier.rule == Rule::Threshold && first.stateCount() > 2 && state != classifier.positiveState) {
        throw InputError(message("This classifier decides only for or against %1, so a rule cannot speak of %2.",
                                 first.states[classifier.positiveState], first.states[state]));
    }
    std::vector<bool> admitted(decisionCount(network, classifier), rule.negated);
    admitted[decisionOfClassState(network, classifier, state)] = !rule.negated;
    return admitted;
}

void setConclusion(IfThenRule& rule, const Network& network, const Classifier& classifier, int decision, bool negated) {
    int jointState = decision;
    if (isOneAgainstRest(network, classifier)) {
        jointState = classifier.positiveState;
        negated = negated == (decision == positiveDecision(network, classifier));
    }
    const std::vector<int> states = jointStates(network, classifier.classes, jointState);
    rule.conclusion.clear();
    for (std::size_t at = 0; at < states.size(); ++at) {
        rule.conclusion.push_back({classifier.classes[at], states[at]});
    }
    rule.negated = negated;
}

RuleVerdict checkRule(const Network& network, const Classifier& classifier, const Diagram& diagram,
                      const IfThenRule& rule, const Control& control) {
    const std::vector<bool> admitted = admittedDecisions(network, classifier, rule);
    const Diagram covered = confine(diagram, conditionOf(network, classifier, rule), control);
    const Outcomes outcomes = countOutcomes(covered, control);

    RuleVerdict verdict;
    for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
        verdict.covered += outcomes.decisions[decision];
        if (!admitted[decision]) {
            verdict.exceptions += outcomes.decisions[decision];
        }
    }
    verdict.counterexample =
        findInstance(covered, [&](int decision) { return decision != impossible && !admitted[decision]; });
    return verdict;
}

} // namespace oddscope
