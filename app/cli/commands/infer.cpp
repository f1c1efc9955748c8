#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/inference/inference.h"

#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>

namespace oddscope::cli {
namespace {

ExitStatus run(const Arguments& arguments, Control& control) {
    const Network network = readNetwork(arguments).network;
    std::vector<int> targets = readVariables(arguments, network, "--target");
    if (targets.empty()) {
        targets.resize(network.size());
        std::iota(targets.begin(), targets.end(), 0);
    }
    const auto found = posteriors(network, targets, toEvidence(network, readObservations(arguments, network)), control);
    if (!found) {
        throw InputError(message("The evidence is impossible: the network gives it a probability of zero."));
    }

    Json byVariable = Json::object();
    for (std::size_t target = 0; target < targets.size(); ++target) {
        const Variable& variable = network[targets[target]];
        Json& byState = byVariable[variable.name];
        std::vector<std::vector<std::string>> rows;
        for (int state = 0; state < variable.stateCount(); ++state) {
            byState[variable.states[state]] = (*found)[target][state];
            rows.push_back({variable.states[state], rounded((*found)[target][state], 6)});
        }
        if (!arguments.json()) {
            std::cout << variable.name << '\n';
            printTable(rows);
        }
    }
    if (arguments.json()) {
        printJson({{"posteriors", byVariable}});
    }
    return ExitStatus::Done;
}

const bool registered = registerCommand(
    {"infer", "Print posterior probabilities",
     givenOptions() + Options{{"--target", "V", "A variable to report (default: all)", true}} + networkOptions(), run,
     "asia.bif --given xray=yes --target lung"});

} // namespace
} // namespace oddscope::cli
