#include "app/cli/conflict.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/inference/inference.h"
#include "core/network/graph.h"

#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>

namespace oddscope::cli {
namespace {

ExitStatus runInfer(const Arguments& arguments, Control& control) {
    const Project project = readNetwork(arguments, control);
    const Network& network = project.network;
    std::vector<int> targets = readVariables(arguments, network, "--target");
    if (targets.empty()) {
        targets.resize(network.size());
        std::iota(targets.begin(), targets.end(), 0);
    }
    const Evidence evidence = toEvidence(network, readObservations(arguments, project));
    const auto found = posteriors(network, targets, evidence, control);
    if (!found) {
        refuseIfImpossible(network, evidence, control);
    }

    Json json = {{"posteriors", Json::object()}};
    VariableSet listed(network.size());
    for (std::size_t target = 0; target < targets.size(); ++target) {
        control.check();
        const Variable& variable = network[targets[target]];
        const std::vector<double>& posterior = found.value()[target];
        if (!arguments.json()) {
            std::vector<std::vector<std::string>> rows;
            for (int state = 0; state < variable.stateCount(); ++state) {
                rows.push_back({variable.states[state], rounded(posterior[state], 6)});
            }
            std::cout << variable.name << '\n';
            printTable(rows);
        } else if (!listed[targets[target]]) {
            listed[targets[target]] = true;
            Json& byState = addMember(json["posteriors"], variable.name, Json::object());
            for (int state = 0; state < variable.stateCount(); ++state) {
                addMember(byState, variable.states[state], posterior[state]);
            }
        }
    }
    if (arguments.json()) {
        printJson(json);
    }
    return ExitStatus::Done;
}

const bool inferIsRegistered = registerCommand(
    {"infer", "Print posterior probabilities",
     givenOptions() + Options{{"--target", "V", "A variable to report (default: all)", true}} + networkOptions(),
     runInfer, "asia.bif --given xray=yes --target lung"});

} // namespace
} // namespace oddscope::cli
