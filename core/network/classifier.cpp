#include "core/network/classifier.h"

#include "core/base/error.h"
#include "core/network/decision_rule.h"
#include "core/network/graph.h"
#include "core/network/names.h"

#include <algorithm>

namespace oddscope {
namespace {

/// Each joint class state costs a sink, a colour and a score in every step of a compile.
constexpr int mostJointClassStates = 4096;

void validateRoles(const Network& network, const Classifier& classifier) {
    VariableSet taken(network.size());
    for (const auto* role : {&classifier.classes, &classifier.features}) {
        for (const int variable : *role) {
            if (variable < 0 || variable >= network.size()) {
                throw InputError(message("The classifier names a variable that is not in the network."));
            }
            if (taken[variable]) {
                throw InputError(message("%1 is named twice among the classes and features.", network[variable].name));
            }
            taken[variable] = true;
        }
    }
}

} // namespace

Classifier makeClassifier(const Network& network, std::vector<int> classes, std::vector<int> features) {
    const bool twoStates = classes.size() == 1 && network[classes.front()].stateCount() == 2;
    return {std::move(classes), std::move(features), twoStates ? Rule::Threshold : Rule::MostProbable};
}

void validate(const Network& network, const Classifier& classifier) {
    if (classifier.classes.empty()) {
        throw InputError(message("Choose a class variable first."));
    }
    validateRoles(network, classifier);
    if (jointStateCount(network, classifier.classes) > mostJointClassStates) {
        throw InputError(
            message("The class variables have more than %1 joint states. Choose fewer of them.", mostJointClassStates));
    }
    if (classifier.rule != Rule::Threshold) {
        return;
    }
    if (classifier.classes.size() > 1) {
        throw InputError(message("A threshold needs a single class variable. Several use the most probable rule."));
    }
    if (!(classifier.threshold >= 0 && classifier.threshold <= 1)) {
        throw InputError(message("The threshold must lie between 0 and 1, not %1.", classifier.threshold));
    }
    const Variable& variable = network[classifier.classes.front()];
    if (classifier.positiveState < 0 || classifier.positiveState >= variable.stateCount()) {
        throw InputError(message("The positive state is not a state of %1.", variable.name));
    }
}

int decisionCount(const Network& network, const Classifier& classifier) {
    return classifier.rule == Rule::Threshold ? 2 : static_cast<int>(jointStateCount(network, classifier.classes));
}

std::vector<std::string> decisionNames(const Network& network, const Classifier& classifier) {
    if (classifier.classes.empty()) {
        return {};
    }
    if (isOneAgainstRest(network, classifier)) {
        const std::string& state = network[classifier.classes.front()].states[classifier.positiveState];
        return {"not " + state, state};
    }
    std::vector<std::string> names(decisionCount(network, classifier));
    for (std::size_t decision = 0; decision < names.size(); ++decision) {
        const std::vector<int> states = jointStates(network, classifier.classes, decision);
        for (std::size_t at = 0; at < states.size(); ++at) {
            names[decision] += (at == 0 ? "" : ",") + network[classifier.classes[at]].states[states[at]];
        }
    }
    return names;
}

bool isOneAgainstRest(const Network& network, const Classifier& classifier) {
    return classifier.rule == Rule::Threshold && network[classifier.classes.front()].stateCount() != 2;
}

bool sharesItsDecision(const Network& network, const Classifier& classifier, int jointState) {
    return isOneAgainstRest(network, classifier) && jointState != classifier.positiveState;
}

int decisionOfClassState(const Network& network, const Classifier& classifier, int jointState) {
    if (isOneAgainstRest(network, classifier)) {
        return jointState == classifier.positiveState ? 1 : 0;
    }
    return jointState;
}

int positiveDecision(const Network& network, const Classifier& classifier) {
    return decisionOfClassState(network, classifier, classifier.positiveState);
}

int decide(const Network& network, const Classifier& classifier, std::span<const double> scores) {
    return DecisionRule(network, classifier).decide(scores);
}

int featureOfVariable(const Network& network, const Classifier& classifier, int variable) {
    const auto found = std::ranges::find(classifier.features, variable);
    if (found == classifier.features.end()) {
        throw InputError(message("%1 is not a feature of the classifier. Its features are %2.", network[variable].name,
                                 joinNames(namesOf(network, classifier.features))));
    }
    return static_cast<int>(found - classifier.features.begin());
}

std::vector<int> featureStateCounts(const Network& network, const Classifier& classifier) {
    std::vector<int> counts;
    for (const int variable : classifier.features) {
        counts.push_back(network[variable].stateCount());
    }
    return counts;
}

Evidence toEvidence(const Network& network, const Classifier& classifier, const Instance& instance) {
    Evidence evidence(network.size(), unobserved);
    for (std::size_t feature = 0; feature < instance.size(); ++feature) {
        evidence[classifier.features[feature]] = instance[feature];
    }
    return evidence;
}

Instance toInstance(const Classifier& classifier, const Evidence& evidence) {
    Instance instance;
    for (const int variable : classifier.features) {
        instance.push_back(evidence[variable]);
    }
    return instance;
}

} // namespace oddscope
