#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/base/message.h"
#include "core/diagram/counting.h"
#include "core/formats/export/diagram_file.h"
#include "core/network/names.h"

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

namespace oddscope::cli {
namespace {

void report(const Project& project, const Diagram& diagram, double seconds, bool json, const Control& control) {
    std::vector<std::string> order;
    for (const int feature : diagram.order()) {
        order.push_back(project.network[project.classifier.features[feature]].name);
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
                   {"seconds", seconds}});
        return;
    }
    if (!outcomes.impossible.isZero()) {
        addRow("(impossible)", outcomes.impossible);
    }
    std::cout << "Compiled " << joinNames(classes) << " in " << rounded(seconds, 2) << " s.\n"
              << "Nodes: " << diagram.decisionNodeCount() << " (" << layeredNodeCount(diagram) << " layered)\n"
              << "Order: " << joinNames(order, order.size()) << '\n'
              << "Instances: " << total.text() << '\n';
    printTable(rows);
}

ExitStatus runCompile(const Arguments& arguments, Control& control) {
    const auto output = arguments.text("--output");
    if (output) {
        checkDiagramPath(*output);
    }
    const Project project = readClassifier(arguments, control);
    const auto start = std::chrono::steady_clock::now();
    const Diagram diagram = compileProject(arguments, project, control);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    if (output) {
        saveDiagram(project.network, project.classifier, diagram, *output);
    }
    report(project, diagram, seconds.count(), arguments.json(), control);
    return ExitStatus::Done;
}

const bool compileIsRegistered = registerCommand(
    {"compile", "Compile a classifier into an ordered decision diagram",
     compileOptions() + Options{{"--output", "FILE", "Write the diagram as .json, .dot, .c or .py", false, "-o"}},
     runCompile, "asia.bif --class lung --feature xray --feature dysp -o diagram.json"});

} // namespace
} // namespace oddscope::cli
