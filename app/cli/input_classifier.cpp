#include "app/cli/input.h"
#include "core/compile/default_classifier.h"
#include "core/network/edit/roles.h"
#include "core/network/graph.h"
#include "core/network/names.h"

#include <iostream>
#include <utility>

namespace oddscope::cli {
namespace {

/// No finding may go unheard because the default choice of features missed its variable.
void addObservedFeatures(const Arguments& arguments, const Project& project, const ObservedVariables& observed,
                         Suggestion& suggestion) {
    const Network& network = project.network;
    VariableSet isFeature = toSet(network, observed ? observed(network) : std::vector<int>());
    for (const Observation& given : readObservations(arguments, project)) {
        isFeature[given.variable] = true;
    }
    Classifier& classifier = suggestion.classifier;
    for (const int variable : std::exchange(classifier.features, {})) {
        isFeature[variable] = true;
    }
    for (const int variable : classifier.classes) {
        isFeature[variable] = false;
    }
    for (int variable = 0; variable < network.size(); ++variable) {
        if (isFeature[variable]) {
            classifier.features.push_back(variable);
        }
    }
    std::erase_if(suggestion.leftOut, [&](int variable) { return isFeature[variable]; });
}

/// `features` are those that the user chose, if any.
Classifier chooseRoles(const Arguments& arguments, const Project& project,
                       const std::optional<std::vector<int>>& features, const ObservedVariables& observed,
                       const Control& control) {
    const Network& network = project.network;
    const std::vector<int> classes = readVariables(arguments, network, "--class");
    Suggestion suggestion{project.classifier};
    Classifier& chosen = suggestion.classifier;
    const bool saved = !chosen.classes.empty() && (classes.empty() || classes == chosen.classes);
    const bool allLeaves = arguments.has("--all-features");
    if (!saved) {
        if (classes.empty()) {
            suggestion = suggestClassifier(network, control);
        } else if (features || allLeaves) {
            chosen = makeClassifier(network, classes, {});
        } else {
            suggestion = suggestFeatures(network, classes, control);
        }
        if (classes.empty() && !chosen.classes.empty()) {
            std::cerr << "No --class was given; using " << network[chosen.classes.front()].name << ".\n";
        }
    }
    if (features) {
        chosen.features = *features;
    } else if (allLeaves) {
        const std::vector<int> leaves = leavesOf(network);
        chosen.features.insert(chosen.features.end(), leaves.begin(), leaves.end());
        addObservedFeatures(arguments, project, observed, suggestion);
    } else if (!saved || chosen.features.empty()) {
        const std::size_t leaves = chosen.features.size();
        addObservedFeatures(arguments, project, observed, suggestion);
        if (const std::size_t added = chosen.features.size() - leaves; !suggestion.leftOut.empty()) {
            std::cerr << "No --feature was given; using the " << leaves << " most influential leaves"
                      << (added > 0 ? ", with " + std::to_string(added) + " more that have findings," : "")
                      << " and leaving out " << suggestion.leftOut.size() << ".\n";
        }
    }
    return chosen;
}

void chooseRule(const Arguments& arguments, const Network& network, Classifier& classifier) {
    const auto threshold = arguments.number("--threshold", 0, 1);
    const auto positive = arguments.text("--positive");
    if (arguments.has("--argmax")) {
        if (threshold || positive) {
            throw InputError(message("--argmax cannot be combined with --threshold or --positive."));
        }
        classifier.rule = Rule::MostProbable;
    }
    if ((!threshold && !positive) || classifier.classes.empty()) {
        return;
    }
    const Variable& variable = network[classifier.classes.front()];
    if (positive) {
        classifier.positiveState = stateNamed(variable, *positive);
    } else if (classifier.rule != Rule::Threshold && classifier.classes.size() == 1 && variable.stateCount() != 2) {
        throw InputError(message("--threshold needs --positive, since %1 has the states %2.", variable.name,
                                 joinNames(variable.states)));
    }
    classifier.rule = Rule::Threshold;
    classifier.threshold = threshold.value_or(classifier.threshold);
}

Project withClassifier(const Arguments& arguments, Project project, const std::optional<std::vector<int>>& features,
                       const ObservedVariables& observed, const Control& control) {
    Classifier classifier = chooseRoles(arguments, project, features, observed, control);
    chooseRule(arguments, project.network, classifier);
    if (arguments.hasAny(classifierOptions())) {
        validate(project.network, classifier);
    } else {
        blamingFile(arguments.file(), [&] { validate(project.network, classifier); });
    }
    // An order that was chosen for other features could make the diagram far larger than the compiler's own.
    const VariableSet isFeature = toSet(project.network, classifier.features);
    if (isFeature != toSet(project.network, project.classifier.features) &&
        isFeature != toSet(project.network, project.featureOrder)) {
        project.featureOrder.clear();
    }
    setClassifier(project, std::move(classifier));
    return project;
}

} // namespace

Options decisionOptions() {
    return {{"--class", "V", "A class variable (default: the project's, or one that bears on many leaves)", true},
            {"--threshold", "T", "Decide positive when the posterior reaches T (default for two states: 0.5)"},
            {"--positive", "STATE", "The positive state of the class (default for two states: the second)"},
            {"--argmax", "", "Decide for the most probable class (the default for more states)"}};
}

Project readDecisionRule(const Arguments& arguments, const Control& control) {
    return withClassifier(arguments, readNetwork(arguments, control), std::vector<int>(), {}, control);
}

Options classifierOptions() {
    return decisionOptions() +
           Options{{"--feature", "V", "A feature (default: the project's, or leaves that bear on the class)", true},
                   {"--all-features", "", "Make every leaf of the network a feature"}};
}

Project readClassifier(const Arguments& arguments, const Control& control, const ObservedVariables& observed) {
    Project project = readNetwork(arguments, control);
    std::optional<std::vector<int>> features;
    if (arguments.has("--feature")) {
        features = readVariables(arguments, project.network, "--feature");
    }
    if (arguments.has("--all-features") && features) {
        throw InputError(message("--all-features cannot be combined with --feature."));
    }
    return withClassifier(arguments, std::move(project), features, observed, control);
}

} // namespace oddscope::cli
