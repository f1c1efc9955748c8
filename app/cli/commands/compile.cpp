#include "app/cli/constant_warning.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/progress_bar.h"
#include "core/advice/focus_choice.h"
#include "core/base/message.h"
#include "core/compile/chosen_order.h"
#include "core/diagram/counting.h"
#include "core/explain/feature_sets.h"
#include "core/formats/export/diagram_file.h"
#include "core/formats/export/focus_file.h"
#include "core/formats/files.h"
#include "core/network/names.h"

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

Json focusToJson(const FocusNote& note) {
    Json held = Json::object();
    for (const auto& [feature, state] : note.held) {
        addMember(held, feature, state);
    }
    return {{"held", held}, {"unobserved", note.unobservedFeatures}};
}

void printFocus(const Focus& focus, const FocusNote& note) {
    std::vector<std::string> held;
    for (const auto& [feature, state] : note.held) {
        held.push_back(feature + '=' + state);
    }
    std::cout << "This is a focus on " << focus.features().size() << " of " << focus.held().size() << " features.\n";
    for (const auto& [heading, names] : {std::pair("Held: ", held), {"Unobserved: ", note.unobservedFeatures}}) {
        if (!names.empty()) {
            std::cout << heading << joinNames(names) << '\n';
        }
    }
}

void report(const Project& project, const FocusDiagram& compiled, double seconds, bool json, const Control& control) {
    const auto& [focus, diagram] = compiled;
    const FocusNote note = focus.note(project.network, project.classifier);
    std::vector<std::string> order;
    for (const int place : diagram.order()) {
        order.push_back(project.network[project.classifier.features[focus.features()[place]]].name);
    }
    const std::vector<std::string> classes = namesOf(project.network, project.classifier.classes);
    const std::vector<std::string> decisions = decisionNames(project.network, project.classifier);
    const Outcomes outcomes = countOutcomes(diagram, control);
    const Count total = outcomes.total();

    Json counts = Json::object();
    std::vector<std::vector<std::string>> rows;
    const auto addRow = [&](const std::string& name, const Count& count) {
        rows.push_back({name, count.text(), rounded(100 * count.shareOf(total), 3) + "%"});
    };
    for (std::size_t decision = 0; decision < decisions.size(); ++decision) {
        counts[decisions[decision]] = outcomes.decisions[decision].text();
        addRow(decisions[decision], outcomes.decisions[decision]);
    }
    if (json) {
        printJson({{"class_variables", classes},
                   {"nodes", diagram.decisionNodeCount()},
                   {"layered_nodes", layeredNodeCount(diagram)},
                   {"order", order},
                   {"counts", counts},
                   {"impossible", outcomes.impossible.text()},
                   {"seconds", seconds},
                   {"focus", note.empty() ? Json() : focusToJson(note)}});
        return;
    }
    if (!outcomes.impossible.isZero()) {
        addRow("(impossible)", outcomes.impossible);
    }
    std::cout << "Compiled " << joinNames(classes) << " in " << rounded(seconds, 2) << " s.\n";
    if (!note.empty()) {
        printFocus(focus, note);
    }
    std::cout << "Nodes: " << diagram.decisionNodeCount() << " (" << layeredNodeCount(diagram) << " layered)\n"
              << "Order: " << joinNames(order, order.size()) << '\n'
              << "Instances: " << total.text() << '\n';
    printTable(rows);
}

Diagram compileWithFeaturesHeld(const Arguments& arguments, const Project& project, const Focus& focus,
                                Control& control) {
    const CompileOptions options{.threads = arguments.threads(), .order = focus.placesOf(chosenOrder(project))};
    const ProgressBar bar("Compiling", control);
    return focus.compile(project.network, project.classifier, options, control);
}

FocusDiagram compileAsAsked(const Arguments& arguments, const Project& project, Control& control) {
    const Network& network = project.network;
    const Classifier& classifier = project.classifier;
    const Instance given = toInstance(classifier, toEvidence(network, readFeatureStates(arguments, project)));
    if (arguments.choice("--method", {"auto", "blocks"}) == "blocks" &&
        (arguments.has("--given") || arguments.has("--focus"))) {
        throw InputError(message("--method blocks cannot be combined with --given or --focus."));
    }
    if (arguments.has("--focus")) {
        return chooseFocus(network, classifier, given, rankFeatures(network, classifier, given, control), {}, control);
    }
    const Focus focus(given, unobservedFeatures(given));
    try {
        return {focus, arguments.has("--given") ? compileWithFeaturesHeld(arguments, project, focus, control)
                                                : compileProject(arguments, project, control)};
    } catch (const LimitError& error) {
        const std::string advice = error.advice().pattern.empty() ? "" : error.advice().text() + "\n";
        throw LimitError(error.cause(),
                         message("%1For a focus, hold features with --given, or let --focus choose them.", advice));
    }
}

ExitStatus runCompile(const Arguments& arguments, Control& control) {
    const auto output = arguments.text("--output");
    if (output) {
        checkDiagramPath(*output);
    }
    const Project project = readClassifier(arguments, control);
    const auto start = std::chrono::steady_clock::now();
    const FocusDiagram compiled = compileAsAsked(arguments, project, control);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    if (!arguments.has("--given") && !arguments.has("--focus")) {
        warnIfConstant(project, compiled.diagram, control);
    }
    if (output) {
        writeFileAtomically(*output,
                            focusText(project.network, project.classifier, compiled.focus, compiled.diagram, *output));
    }
    report(project, compiled, seconds.count(), arguments.json(), control);
    return ExitStatus::Done;
}

const bool compileIsRegistered = registerCommand(
    {"compile", "Compile a classifier, or a focus of it, into an ordered decision diagram",
     compileOptions() +
         Options{{"--given", "V=S", "Hold the feature V in the state S, for a focus on the others", true},
                 {"--focus", "", "Choose a small focus for the instance that --given describes"},
                 {"--output", "FILE", "Write the diagram as .json, .dot, .c or .py", false, "-o"}},
     runCompile, "asia.bif --class lung --feature xray --feature dysp -o diagram.json"});

} // namespace
} // namespace oddscope::cli
