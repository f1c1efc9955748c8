#include "core/formats/parsing/network_builder.h"

#include "core/formats/size_limits.h"
#include "core/formats/text.h"
#include "core/network/graph.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace oddscope::formats {
namespace {

/// The slack keeps 0.33, 0.33, 0.33 inside.
constexpr double roundingTolerance = 0.01 + 1e-9;
/// Rows that are off by less are too common to mention.
constexpr double silentTolerance = 1e-4;

double forDisplay(double sum) {
    return sum < 1e6 && sum > 1e-3 ? std::round(sum * 1e6) / 1e6 : sum;
}

} // namespace

void requireVariableRoom(const Source& source, std::size_t count, Offset at) {
    if (count >= limits::variables) {
        source.fail(at, message("The network has more than the limit of %1 variables.", limits::variables));
    }
}

void NetworkBuilder::requireRoom(std::size_t stateCount, Offset at) const {
    requireVariableRoom(source_, entries_.size(), at);
    if (stateCount > limits::states - stateTotal_) {
        source_.fail(at, message("The variables have more than the limit of %1 states in all.", limits::states));
    }
}

int NetworkBuilder::declare(const Name& name, std::vector<std::string> states) {
    requireRoom(states.size(), name.at);
    stateTotal_ += states.size();
    longestName_ = std::max(longestName_, name.text.size());
    const int index = project_.network.size();
    if (name.text.empty() && strictness_ != Strictness::Verbatim) {
        source_.fail(name.at, message("A variable has no name."));
    }
    if (!byName_.emplace(name.text, index).second) {
        source_.fail(name.at, message("The variable \"%1\" is declared twice.", name.text));
    }
    if (states.empty()) {
        source_.fail(name.at, message("The variable \"%1\" has no states.", name.text));
    }
    std::vector<int> order(states.size());
    std::iota(order.begin(), order.end(), 0);
    const auto nameOf = [&](int state) -> const std::string& { return states[state]; };
    std::ranges::sort(order, {}, nameOf);
    if (nameOf(order.front()).empty() && strictness_ != Strictness::Verbatim) {
        source_.fail(name.at, message("A state of \"%1\" has no name.", name.text));
    }
    if (const auto twice = std::ranges::adjacent_find(order, {}, nameOf); twice != order.end()) {
        source_.fail(name.at, message("The variable \"%1\" has the state \"%2\" twice.", name.text, nameOf(*twice)));
    }
    entries_.push_back({.declaredAt = name.at, .statesByName = std::move(order)});
    project_.network.variables.push_back({.name = name.text, .states = std::move(states)});
    return index;
}

void NetworkBuilder::setBoundaries(int variable, const std::vector<double>& boundaries) {
    if (boundaries.size() > 2 && boundaries.size() == project_.network[variable].states.size() + 1 &&
        std::ranges::adjacent_find(boundaries, std::greater_equal()) == boundaries.end()) {
        project_.intervals.push_back({variable, {boundaries.begin() + 1, boundaries.end() - 1}});
    }
}

std::optional<int> NetworkBuilder::findVariable(const std::string& name) const {
    const auto found = byName_.find(name);
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> NetworkBuilder::findState(int variable, std::string_view name) const {
    const std::vector<int>& order = entries_[variable].statesByName;
    const auto nameOf = [&](int state) -> std::string_view { return project_.network[variable].states[state]; };
    const auto found = std::ranges::lower_bound(order, name, {}, nameOf);
    return found != order.end() && nameOf(*found) == name ? std::optional(*found) : std::nullopt;
}

int NetworkBuilder::variable(const Name& name) const {
    const std::optional<int> found = findVariable(name.text);
    if (!found) {
        source_.fail(name.at, message("The variable \"%1\" is not declared.", excerpt(name.text)));
    }
    return *found;
}

int NetworkBuilder::state(int variable, const Name& name) const {
    const std::optional<int> found = findState(variable, name.text);
    if (!found) {
        const Variable& owner = project_.network[variable];
        source_.fail(name.at, message("\"%1\" is not a state of \"%2\", whose states are: %3.", excerpt(name.text),
                                      owner.name, joinNames(owner.states)));
    }
    return *found;
}

std::size_t NetworkBuilder::setParents(int child, const std::vector<Name>& parents, Offset at) {
    Variable& owner = project_.network[child];
    Entry& entry = entries_[child];
    if (entry.tableSize != 0) {
        source_.fail(at, message("The variable \"%1\" has a second table.", owner.name));
    }
    if (parents.size() > limits::parents) {
        source_.fail(at, message("\"%1\" has more than the limit of %2 parents.", owner.name, limits::parents));
    }
    for (const Name& name : parents) {
        const int parent = variable(name);
        if (std::ranges::find(owner.parents, parent) != owner.parents.end()) {
            source_.fail(name.at, message("\"%1\" is listed twice as a parent of \"%2\".", name.text, owner.name));
        }
        owner.parents.push_back(parent);
    }
    const double size = jointStateCount(project_.network, owner.parents) * owner.stateCount();
    if (size > static_cast<double>(limits::tableEntries - entryTotal_)) {
        source_.fail(at, message("The table of \"%1\" would have %2 entries; the limit for all tables together is %3.",
                                 owner.name, size, limits::tableEntries));
    }
    entry.tableAt = at;
    entry.tableSize = static_cast<std::size_t>(size);
    entryTotal_ += entry.tableSize;
    return entry.tableSize;
}

void NetworkBuilder::requireCount(int child, std::size_t found, std::size_t needed, Offset at) const {
    if (found != needed) {
        source_.fail(at, message("The table of \"%1\" has the wrong number of entries here: %2 instead of %3.",
                                 project_.network[child].name, found, needed));
    }
}

void NetworkBuilder::setTable(int child, std::vector<double> numbers, Offset at, std::span<const Offset> rowOffsets) {
    requireCount(child, numbers.size(), entries_[child].tableSize, at);
    Variable& owner = project_.network[child];
    owner.table = std::move(numbers);
    for (std::size_t row = 0; strictness_ != Strictness::Verbatim && row < owner.rowCount(); ++row) {
        rescale(child, row, rowOffsets.empty() ? at : rowOffsets[row]);
    }
}

void NetworkBuilder::setFunction(int child, const std::vector<int>& states, Offset at) {
    const std::size_t width = project_.network[child].states.size();
    requireCount(child, states.size(), entries_[child].tableSize / width, at);
    std::vector<double> table(states.size() * width);
    for (std::size_t row = 0; row < states.size(); ++row) {
        table[row * width + states[row]] = 1;
    }
    setTable(child, std::move(table), at);
}

void NetworkBuilder::rescale(int child, std::size_t row, Offset at) {
    const std::span<double> entries = project_.network[child].row(row);
    double sum = 0;
    for (double& entry : entries) {
        if (entry < negativeCrumb) {
            source_.fail(at, message("%1 holds the negative number %2.", describeRow(child, row), entry));
        }
        entry = entry > 0 ? entry : 0;
        sum += entry;
    }
    const double error = std::abs(sum - 1);
    if (sum == 0 || std::isinf(sum) || (strictness_ == Strictness::Rounded && error > roundingTolerance)) {
        source_.fail(at, message("%1 sums to %2 instead of 1, so it is not a probability distribution.",
                                 describeRow(child, row), forDisplay(sum)));
    }
    // Dividing by a sum that is 1 but for rounding would spoil the exact ties of hand-typed tables.
    if (error > static_cast<double>(entries.size()) * std::numeric_limits<double>::epsilon()) {
        for (double& entry : entries) {
            entry /= sum;
        }
    }
    if (error > std::abs(furthest_.sum - 1)) {
        furthest_ = {sum, child, row, at};
    }
}

std::string NetworkBuilder::describeRow(int child, std::size_t row) const {
    const Network& network = project_.network;
    const std::vector<int>& parents = network[child].parents;
    const std::vector<int> states = jointStates(network, parents, row);
    std::string text = "P(" + network[child].name;
    for (std::size_t index = 0; index < parents.size(); ++index) {
        const Variable& parent = network[parents[index]];
        text += (index == 0 ? " | " : ", ") + parent.name + '=' + parent.states[states[index]];
    }
    return text + ')';
}

void NetworkBuilder::requireNoCycle() const {
    const Network& network = project_.network;
    const VariableSet ordered = toSet(network, topologicalOrder(network));
    const auto leftOut = [&](int variable) { return !ordered[variable]; };
    auto start = static_cast<int>(std::ranges::find(ordered, false) - ordered.begin());
    if (start == network.size()) {
        return;
    }
    // Whatever is left out has a parent that is left out too, so a long enough climb ends on a cycle.
    const auto climb = [&](int variable) { return *std::ranges::find_if(network[variable].parents, leftOut); };
    for (int step = 0; step < network.size(); ++step) {
        start = climb(start);
    }
    std::vector<std::string> names = {network[start].name};
    for (int variable = climb(start); variable != start; variable = climb(variable)) {
        names.push_back(network[variable].name);
    }
    std::ranges::reverse(names);
    source_.fail(entries_[start].tableAt, message("The arcs form a cycle through: %1.", joinNames(names)));
}

void NetworkBuilder::requireComplete() const {
    const Network& network = project_.network;
    if (network.variables.empty() && strictness_ != Strictness::Verbatim) {
        source_.fail(nowhere, message("The file holds no variables."));
    }
    for (int variable = 0; variable < network.size(); ++variable) {
        if (network[variable].table.empty()) {
            source_.fail(entries_[variable].declaredAt,
                         message("The variable \"%1\" has no probability table.", network[variable].name));
        }
    }
    requireNoCycle();
}

Project NetworkBuilder::finish() {
    requireComplete();
    if (std::abs(furthest_.sum - 1) > silentTolerance) {
        source_.warn(furthest_.at,
                     message("Rows that did not sum to 1 were rescaled. The furthest off was %1, which summed to %2.",
                             describeRow(furthest_.variable, furthest_.row), forDisplay(furthest_.sum)));
    }
    return std::move(project_);
}

} // namespace oddscope::formats
