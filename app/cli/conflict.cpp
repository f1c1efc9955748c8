#include "app/cli/conflict.h"

#include <nlohmann/json.hpp>

namespace oddscope::cli {

std::string describeConflict(const Network& network, const Evidence& evidence, const Conflict& conflict) {
    std::vector<std::string> findings;
    for (const int variable : conflict.variables) {
        findings.push_back(network[variable].name + '=' + network[variable].states[evidence[variable]]);
    }
    if (findings.size() == 1) {
        return findings.front() + " never occurs.";
    }
    return "These findings conflict: " + joinNames(findings, findings.size()) + ". " +
           (conflict.smallest  ? "No smaller set does."
            : conflict.minimal ? "Each is needed for that, but another set may be smaller."
                               : "A limit stopped the search for fewer.");
}

Json conflictAsJson(const Network& network, const Evidence& evidence, const Conflict& conflict) {
    Json findings = Json::object();
    for (const int variable : conflict.variables) {
        addMember(findings, network[variable].name, network[variable].states[evidence[variable]]);
    }
    return {{"findings", findings}, {"proven_minimal", conflict.minimal}, {"proven_smallest", conflict.smallest}};
}

void refuseIfImpossible(const Network& network, const Evidence& evidence, const Control& control) {
    if (const Conflict conflict = smallestConflict(network, evidence, control); !conflict.variables.empty()) {
        throw InputError(message("The evidence is impossible: the network gives it a probability of zero. %1",
                                 describeConflict(network, evidence, conflict)));
    }
}

} // namespace oddscope::cli
