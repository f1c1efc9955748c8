#include "app/cli/input.h"

#include "app/cli/constant_warning.h"
#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/cases/reading/aliases.h"
#include "core/compile/compile.h"
#include "core/compile/default_classifier.h"
#include "core/formats/files.h"
#include "core/learn/intervals.h"
#include "core/network/edit/roles.h"
#include "core/network/edit/terms.h"
#include "core/network/graph.h"
#include "core/network/names.h"

#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <utility>

namespace oddscope::cli {
namespace {

/// Finds many names, each without a search through the network.
class NameIndex {
public:
    explicit NameIndex(const Network& network, std::span<const Intervals> intervals = {})
        : network_(network), intervals_(intervals) {
        for (int variable = 0; variable < network.size(); ++variable) {
            variables_.emplace(network[variable].name, variable);
        }
    }

    int variable(std::string_view name) const {
        const auto found = variables_.find(name);
        return found != variables_.end() ? found->second : variableNamed(network_, name);
    }
    Observation observation(std::string_view text) const {
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos) {
            return parseObservation(network_, text); // which says what is wrong
        }
        const int named = variable(text.substr(0, equals));
        return {named, state(named, text.substr(equals + 1))};
    }

private:
    /// A variable that was cut from numbers takes a number too, unless that is the name of a state.
    int state(int variable, std::string_view text) const {
        const auto cut = std::ranges::find(intervals_, variable, &Intervals::variable);
        const std::optional<double> number = cellNumber(text, DecimalMark::Unknown);
        return cut != intervals_.end() && number && std::ranges::count(network_[variable].states, text) == 0
                   ? intervalOf(cut->cuts, *number)
                   : stateNamed(network_[variable], text);
    }

    const Network& network_;
    std::span<const Intervals> intervals_;
    std::unordered_map<std::string_view, int> variables_;
};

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

Options encodingOptions() {
    return {{"--encoding", "NAME", "The encoding of files that are not Unicode, such as GBK or Shift_JIS"}};
}

std::string readEncoding(const Arguments& arguments) {
    return arguments.text("--encoding").value_or("");
}

Options tableOptions() {
    return {
        {"--sheet", "NAME", "The sheet of a workbook (default: the first that holds a table)"},
        {"--decimal-mark", "point|comma", "Whether 1.169 is a fraction, or 1,169 is (default: as other cells show)"},
        {"--missing", "TEXT", "A mark for a missing value, in place of the usual ones such as ? and NA", true},
        {"--header-rows", "N", "How many rows the header has; 0 for none (default: as the rows show)"}};
}

TableOptions readTableOptions(const Arguments& arguments) {
    TableOptions options{.encoding = readEncoding(arguments),
                         .sheet = arguments.text("--sheet").value_or(""),
                         .headerRows = arguments.integer("--header-rows", 0, 100)};
    if (arguments.has("--decimal-mark")) {
        const bool point = arguments.choice("--decimal-mark", {"point", "comma"}) == "point";
        options.decimalMark = point ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (arguments.has("--missing")) {
        options.missing = arguments.all("--missing");
    }
    return options;
}

Options aliasOptions() {
    return {{"--alias", "V=TEXT=S", "In a table of cases, read TEXT in the column of V as the state S", true}};
}

Options networkOptions() {
    return encodingOptions() +
           Options{{"--first-parent-fastest", "", "Read the tables of UAI or XDSL in the order that aGrUM writes"},
                   {"--uai-first-parent-fastest", "", "The same as --first-parent-fastest"}};
}

Project readNetwork(const Arguments& arguments, const Control& control, const std::optional<std::string>& path) {
    const std::string file = path.value_or(arguments.file());
    const bool otherOrder = arguments.has("--first-parent-fastest") || arguments.has("--uai-first-parent-fastest");
    LoadedProject loaded =
        loadProject(file, {.uaiFirstParentFastest = otherOrder, .encoding = readEncoding(arguments)});
    printWarnings(loaded.warnings);
    blamingFile(file, [&] { validate(loaded.project.network); });
    for (const std::string& text : arguments.all("--alias")) {
        setAlias(loaded.project, parseAlias(loaded.project.network, text));
    }
    control.check();
    return std::move(loaded.project);
}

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

Options compileOptions() {
    return classifierOptions() +
           Options{{"--method", "auto|blocks", "Oddscope's compiler (the default), or that of the 2019 paper"},
                   {"--threads", "N", "How many threads to use (default: every core)"}} +
           networkOptions();
}

Diagram compileProject(const Arguments& arguments, const Project& project, Control& control) {
    const bool byBlocks = arguments.choice("--method", {"auto", "blocks"}) == "blocks";
    CompileOptions options{.method = byBlocks ? Method::Blocks : Method::Auto,
                           .threads = arguments.integer("--threads", 1, 1024).value_or(0),
                           .sift = !byBlocks};
    for (const int variable : project.featureOrder) {
        options.order.push_back(featureOfVariable(project.network, project.classifier, variable));
    }
    Diagram diagram = [&] {
        const ProgressBar bar("Compiling", control);
        return compile(project.network, project.classifier, options, control);
    }();
    warnIfConstant(project, diagram, control);
    return diagram;
}

Options givenOptions() {
    return {{"--given", "V=S", "Observe the variable V in the state S", true}};
}

std::vector<Observation> readObservations(const Arguments& arguments, const Project& project,
                                          const std::string& option) {
    if (!arguments.has(option)) {
        return {};
    }
    const Network& network = project.network;
    const NameIndex names(network, project.intervals);
    Evidence states(network.size(), unobserved);
    std::vector<Observation> observations;
    for (const std::string& text : arguments.all(option)) {
        const Observation observation = names.observation(text);
        if (const int earlier = std::exchange(states[observation.variable], observation.state); earlier == unobserved) {
            observations.push_back(observation);
        } else if (earlier != observation.state) {
            throw InputError(message("%1 names two states of %2.", option, network[observation.variable].name));
        }
    }
    return observations;
}

std::vector<Observation> readFeatureStates(const Arguments& arguments, const Project& project,
                                           const std::string& option) {
    std::vector<Observation> observations = readObservations(arguments, project, option);
    const VariableSet isFeature = toSet(project.network, project.classifier.features);
    for (const Observation& observation : observations) {
        if (!isFeature[observation.variable]) {
            featureOfVariable(project.network, project.classifier, observation.variable); // which says what is wrong
        }
    }
    return observations;
}

std::vector<int> readVariables(const Arguments& arguments, const Network& network, const std::string& option) {
    if (!arguments.has(option)) {
        return {};
    }
    const NameIndex names(network);
    std::vector<int> variables;
    for (const std::string& name : arguments.all(option)) {
        variables.push_back(names.variable(name));
    }
    return variables;
}

} // namespace oddscope::cli
