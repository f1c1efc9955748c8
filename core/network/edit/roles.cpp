#include "core/network/edit/roles.h"

#include "core/network/graph.h"
#include "core/network/yes_no.h"

namespace oddscope {
namespace {

void appendMissing(const Network& network, std::vector<int>& list, std::span<const int> variables) {
    VariableSet present = toSet(network, list);
    for (const int variable : variables) {
        if (!present[variable]) {
            present[variable] = true;
            list.push_back(variable);
        }
    }
}

} // namespace

std::vector<VariableRole> rolesOf(const Network& network, const Classifier& classifier) {
    std::vector<VariableRole> roles(network.variables.size(), VariableRole::Hidden);
    for (const int variable : classifier.features) {
        roles[variable] = VariableRole::Feature;
    }
    for (const int variable : classifier.classes) {
        roles[variable] = VariableRole::Class;
    }
    return roles;
}

void setClassifier(Project& project, Classifier classifier) {
    const VariableSet features = toSet(project.network, classifier.features);
    const auto isNoFeature = [&](int variable) { return !features[variable]; };
    std::erase_if(project.protectedFeatures, isNoFeature);
    std::erase_if(project.featureOrder, isNoFeature);
    if (!project.featureOrder.empty()) {
        appendMissing(project.network, project.featureOrder, classifier.features);
    }
    project.classifier = std::move(classifier);
}

void setRole(Project& project, std::span<const int> variables, VariableRole role) {
    const Network& network = project.network;
    const VariableSet chosen = toSet(network, variables);
    const auto update = [&](std::vector<int>& holders, VariableRole held) {
        if (role == held) {
            appendMissing(network, holders, variables);
        } else {
            std::erase_if(holders, [&](int variable) { return chosen[variable]; });
        }
    };
    Classifier classifier = project.classifier;
    update(classifier.classes, VariableRole::Class);
    update(classifier.features, VariableRole::Feature);
    if (classifier.classes != project.classifier.classes) {
        classifier = classifier.classes.empty()
                         ? Classifier{.features = classifier.features}
                         : withYesPositive(network, makeClassifier(network, classifier.classes, classifier.features));
    }
    setClassifier(project, std::move(classifier));
}

} // namespace oddscope
