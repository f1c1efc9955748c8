#include "core/sensitivity/entry.h"

#include <algorithm>
#include <numeric>

namespace oddscope {

TableEntry entryAt(const Network& network, int variable, std::size_t place) {
    const std::size_t states = network[variable].states.size();
    return {variable, place / states, static_cast<int>(place % states)};
}

double valueOf(const Network& network, const TableEntry& entry) {
    return network[entry.variable].row(entry.row)[entry.state];
}

std::vector<double> movedRow(std::span<const double> row, int state, double x) {
    std::vector<double> moved(row.begin(), row.end());
    moved[state] = 0;
    const double rest = std::accumulate(moved.begin(), moved.end(), 0.0);
    for (double& value : moved) {
        value = (1 - x) * (rest > 0 ? value / rest : 1 / static_cast<double>(row.size() - 1));
    }
    moved[state] = x;
    return moved;
}

void moveEntry(Network& network, const TableEntry& entry, double x) {
    const std::span<double> row = network[entry.variable].row(entry.row);
    std::ranges::copy(movedRow(row, entry.state, x), row.begin());
}

bool mirrorsAnother(const Network& network, const TableEntry& entry) {
    return network[entry.variable].stateCount() == 2 && entry.state == 1;
}

bool isCertain(const Network& network, const TableEntry& entry) {
    const std::span<const double> row = network[entry.variable].row(entry.row);
    return row[entry.state] == 0 || (row[entry.state] > 0.5 && std::ranges::count(row, 0.0) + 1 == std::ssize(row));
}

std::vector<Observation> conditionsOf(const Network& network, const TableEntry& entry) {
    const std::vector<int>& parents = network[entry.variable].parents;
    std::vector<Observation> conditions;
    for (const int state : jointStates(network, parents, entry.row)) {
        conditions.push_back({parents[conditions.size()], state});
    }
    return conditions;
}

std::string describeStates(const Network& network, const std::vector<std::string>& names,
                           std::span<const Observation> states) {
    std::string text;
    for (const auto& [variable, state] : states) {
        text += (text.empty() ? "" : ", ") + names[variable] + " = " + network[variable].states[state];
    }
    return text;
}

std::string describeEntry(const Network& network, const std::vector<std::string>& names, const TableEntry& entry) {
    const Observation own{entry.variable, entry.state};
    const std::string conditions = describeStates(network, names, conditionsOf(network, entry));
    return "P(" + describeStates(network, names, {&own, 1}) + (conditions.empty() ? "" : " | ") + conditions + ")";
}

} // namespace oddscope
