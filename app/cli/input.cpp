#include "app/cli/input.h"

#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/compile/compile.h"
#include "core/compile/default_classifier.h"
#include "core/formats/files.h"
#include "core/network/names.h"

#include <algorithm>
#include <iostream>

namespace oddscope::cli {
namespace {

Classifier chooseRoles(const Arguments& arguments, const Project& project, const Control& control) {
    const Network& network = project.network;
    const std::vector<int> classes = readVariables(arguments, network, "--class");
    const std::vector<int> features = readVariables(arguments, network, "--feature");
    Classifier chosen = project.classifier;
    if (chosen.classes.empty() || (!classes.empty() && classes != chosen.classes)) {
        if (!features.empty() && !classes.empty()) {
            return makeClassifier(network, classes, features);
        }
        const Suggestion suggestion =
            classes.empty() ? suggestClassifier(network, control) : suggestFeatures(network, classes, control);
        chosen = suggestion.classifier;
        if (classes.empty() && !chosen.classes.empty()) {
            std::cerr << "No --class was given; using " << network[chosen.classes.front()].name << ".\n";
        }
        if (features.empty() && !suggestion.leftOut.empty()) {
            std::cerr << "No --feature was given; using the " << chosen.features.size()
                      << " most influential leaves and leaving out " << suggestion.leftOut.size() << ".\n";
        }
    }
    if (!features.empty()) {
        chosen.features = features;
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

/// As features; empty unless the user's order covers exactly the present features.
std::vector<int> savedOrder(const Project& project) {
    const std::vector<int>& features = project.classifier.features;
    std::vector<int> order;
    if (std::ranges::is_permutation(project.featureOrder, features)) {
        for (const int variable : project.featureOrder) {
            order.push_back(static_cast<int>(std::ranges::find(features, variable) - features.begin()));
        }
    }
    return order;
}

} // namespace

Options networkOptions() {
    return {{"--uai-first-parent-fastest", "", "Read UAI tables in the order that aGrUM writes"}};
}

Project readNetwork(const Arguments& arguments, const std::optional<std::string>& path) {
    const std::string file = path.value_or(arguments.file());
    LoadedProject loaded = loadProject(file, {.uaiFirstParentFastest = arguments.has("--uai-first-parent-fastest")});
    printWarnings(loaded.warnings);
    try {
        validate(loaded.project.network);
    } catch (const InputError& error) {
        throw FileError({file}, error.cause());
    }
    return std::move(loaded.project);
}

Options classifierOptions() {
    return Options{{"--class", "V", "A class variable", true},
                   {"--feature", "V", "A feature", true},
                   {"--threshold", "T", "Decide positive when the posterior reaches T"},
                   {"--positive", "STATE", "The positive state of the class"},
                   {"--argmax", "", "Decide for the most probable class"}} +
           networkOptions();
}

Project readClassifier(const Arguments& arguments, const Control& control) {
    Project project = readNetwork(arguments);
    project.classifier = chooseRoles(arguments, project, control);
    chooseRule(arguments, project.network, project.classifier);
    validate(project.network, project.classifier);
    return project;
}

Options compileOptions() {
    return classifierOptions() + Options{{"--method", "auto|blocks", "blocks is the algorithm of the 2019 paper"},
                                         {"--threads", "N", "How many threads to use (default: every core)"}};
}

Diagram compileProject(const Arguments& arguments, const Project& project, Control& control) {
    const std::string method = arguments.text("--method").value_or("auto");
    if (method != "auto" && method != "blocks") {
        throw InputError(message("--method must be auto or blocks, not \"%1\".", method));
    }
    const CompileOptions options{.method = method == "auto" ? Method::Auto : Method::Blocks,
                                 .threads = arguments.integer("--threads", 1, 1024).value_or(0),
                                 .order = savedOrder(project)};
    const ProgressBar bar("Compiling", control);
    return compile(project.network, project.classifier, options, control);
}

Options givenOptions() {
    return {{"--given", "V=S", "An observation", true}};
}

std::vector<Observation> readObservations(const Arguments& arguments, const Network& network,
                                          const std::string& option) {
    std::vector<Observation> observations;
    for (const std::string& text : arguments.all(option)) {
        const Observation observation = parseObservation(network, text);
        const auto earlier = std::ranges::find(observations, observation.variable, &Observation::variable);
        if (earlier == observations.end()) {
            observations.push_back(observation);
        } else if (*earlier != observation) {
            throw InputError(message("%1 names two states of %2.", option, network[observation.variable].name));
        }
    }
    return observations;
}

std::vector<int> readVariables(const Arguments& arguments, const Network& network, const std::string& option) {
    std::vector<int> variables;
    for (const std::string& name : arguments.all(option)) {
        variables.push_back(variableNamed(network, name));
    }
    return variables;
}

} // namespace oddscope::cli
