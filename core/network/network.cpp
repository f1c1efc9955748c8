#include "core/network/network.h"

#include "core/base/error.h"
#include "core/network/graph.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

template <typename T>
std::optional<T> firstRepeated(std::vector<T> items) {
    std::sort(items.begin(), items.end());
    const auto found = std::adjacent_find(items.begin(), items.end());
    return found == items.end() ? std::nullopt : std::optional(*found);
}

void validateShape(const Network& network, const Variable& variable) {
    if (variable.states.empty()) {
        throw InputError(message("%1 has no states.", variable.name));
    }
    if (const auto state =
            firstRepeated(std::vector<std::string_view>(variable.states.begin(), variable.states.end()))) {
        throw InputError(message("%1 has two states named \"%2\".", variable.name, *state));
    }
    for (const int parent : variable.parents) {
        if (parent < 0 || parent >= network.size()) {
            throw InputError(message("%1 has a parent that is not in the network.", variable.name));
        }
    }
    if (const auto parent = firstRepeated(variable.parents)) {
        throw InputError(message("%1 has the parent %2 twice.", variable.name, network[*parent].name));
    }
    const double entries = jointStateCount(network, variable.parents) * variable.stateCount();
    if (static_cast<double>(variable.table.size()) != entries) {
        throw InputError(
            message("The table of %1 has %2 entries, but needs %3.", variable.name, variable.table.size(), entries));
    }
}

void validateAcyclic(const Network& network) {
    const VariableSet sorted = toSet(network, topologicalOrder(network));
    auto at = static_cast<int>(std::find(sorted.begin(), sorted.end(), false) - sorted.begin());
    if (at == network.size()) {
        return;
    }
    // Each unsorted variable has an unsorted parent, so a long enough walk upwards ends on the cycle itself.
    for (int step = 0; step < network.size(); ++step) {
        at = *std::ranges::find_if(network[at].parents, [&](int parent) { return !sorted[parent]; });
    }
    throw InputError(message("The arcs form a cycle through %1.", network[at].name));
}

std::string describeRow(const Network& network, const Variable& variable, std::size_t row) {
    std::vector<std::string> parts;
    const std::vector<int> states = jointStates(network, variable.parents, row);
    for (std::size_t index = 0; index < states.size(); ++index) {
        const Variable& parent = network[variable.parents[index]];
        parts.push_back(parent.name + " = " + parent.states[states[index]]);
    }
    return parts.empty() ? variable.name : variable.name + " | " + joinNames(parts);
}

} // namespace

std::optional<int> Network::find(std::string_view variableName) const {
    const auto found = std::ranges::find(variables, variableName, &Variable::name);
    return found == variables.end() ? std::nullopt : std::optional(static_cast<int>(found - variables.begin()));
}

Evidence toEvidence(const Network& network, std::span<const Observation> observations) {
    Evidence evidence(network.size(), unobserved);
    for (const Observation& observation : observations) {
        evidence[observation.variable] = observation.state;
    }
    return evidence;
}

std::size_t jointIndex(const Network& network, std::span<const int> variables, std::span<const int> states) {
    std::size_t index = 0;
    for (const int variable : variables) {
        index = index * network[variable].states.size() + states[variable];
    }
    return index;
}

std::vector<int> jointStates(const Network& network, std::span<const int> variables, std::size_t index) {
    std::vector<int> states(variables.size());
    for (std::size_t at = variables.size(); at-- > 0;) {
        const std::size_t count = network[variables[at]].states.size();
        states[at] = static_cast<int>(index % count);
        index /= count;
    }
    return states;
}

double jointStateCount(const Network& network, std::span<const int> variables) {
    double count = 1;
    for (const int variable : variables) {
        count *= network[variable].stateCount();
    }
    return count;
}

bool isDistribution(std::span<const double> row) {
    constexpr double rounding = 1e-9;
    return std::ranges::all_of(row, [](double entry) { return entry >= 0; }) &&
           std::abs(std::accumulate(row.begin(), row.end(), 0.0) - 1) <= rounding;
}

void validateStructure(const Network& network) {
    std::vector<std::string_view> names;
    for (const Variable& variable : network.variables) {
        names.push_back(variable.name);
        validateShape(network, variable);
    }
    if (const auto name = firstRepeated(names)) {
        throw InputError(message("Two variables are named \"%1\".", *name));
    }
    validateAcyclic(network);
}

void validate(const Network& network) {
    validateStructure(network);
    for (const Variable& variable : network.variables) {
        for (std::size_t row = 0; row < variable.rowCount(); ++row) {
            if (!isDistribution(variable.row(row))) {
                throw InputError(message("The row P(%1) must hold probabilities that sum to 1.",
                                         describeRow(network, variable, row)));
            }
        }
    }
}

} // namespace oddscope
