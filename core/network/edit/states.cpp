#include "core/network/edit/states.h"

#include "core/base/error.h"
#include "core/network/edit/follow.h"
#include "core/network/edit/reshape.h"
#include "core/network/edit/rows.h"
#include "core/network/graph.h"
#include "core/network/yes_no.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

std::vector<int> allStates(const Variable& variable) {
    std::vector<int> states(variable.states.size());
    std::iota(states.begin(), states.end(), 0);
    return states;
}

std::vector<double> rearrangedColumns(const Variable& variable, const std::vector<int>& sources) {
    std::vector<double> table;
    table.reserve(variable.rowCount() * sources.size());
    for (std::size_t index = 0; index < variable.rowCount(); ++index) {
        const std::span<const double> row = variable.row(index);
        for (const int source : sources) {
            table.push_back(source == meanSlice ? 0 : row[source]);
        }
        const std::span<double> added = std::span(table).last(sources.size());
        if (isDistribution(row) && rowSum(added) != rowSum(row) && sources.size() < row.size()) {
            normalise(added);
        }
    }
    return table;
}

/// A rule that the user never touched stays the default for the number of states; any other keeps its meaning.
void followClassStates(Project& project, bool wasDefault, const std::vector<int>& newState) {
    Classifier& classifier = project.classifier;
    const int stateCount = project.network[classifier.classes[0]].stateCount();
    if (wasDefault && stateCount != std::ssize(newState)) {
        classifier =
            withYesPositive(project.network, makeClassifier(project.network, classifier.classes, classifier.features));
    } else if (classifier.rule == Rule::Threshold) {
        const int positive = newState[classifier.positiveState];
        classifier.positiveState = positive == gone ? stateCount - 1 : positive;
    }
}

/// Gives the variable a state for each of `sources`: that old state, or for `meanSlice` a new one named `newName`.
void rearrangeStates(Project& project, int index, const std::vector<int>& sources, const std::string& newName = {}) {
    Network& network = project.network;
    const Classifier& classifier = project.classifier;
    const bool isTheClass = classifier.classes == std::vector{index};
    const Classifier plain = makeClassifier(network, {index}, classifier.features);
    const bool wasDefault = isTheClass && classifier == withYesPositive(network, plain);

    const std::vector<std::vector<int>> children = childrenOf(network);
    for (const int child : children[index]) {
        network[child].table = reshapedTable(network, child, index, sources);
    }
    Variable& variable = network[index];
    std::vector<int> newState(variable.states.size(), gone);
    std::vector<std::string> states;
    for (const int source : sources) {
        if (source != meanSlice) {
            newState[source] = static_cast<int>(states.size());
        }
        states.push_back(source == meanSlice ? newName : variable.states[source]);
    }
    variable.table = rearrangedColumns(variable, sources);
    variable.states = std::move(states);

    followStates(project, index, newState);
    if (isTheClass) {
        followClassStates(project, wasDefault, newState);
    }
}

} // namespace

void requireUnusedState(const Variable& variable, const std::string& name) {
    if (name.empty()) {
        throw InputError(message("A state needs a name."));
    }
    if (std::ranges::count(variable.states, name) > 0) {
        throw InputError(message("\"%1\" already has a state named \"%2\".", variable.name, name));
    }
}

void requireEnoughStates(int count) {
    if (count < 2) {
        throw InputError(message("A variable needs at least two states."));
    }
}

void renameState(Project& project, int variable, int state, const std::string& name) {
    if (name != project.network[variable].states[state]) {
        requireUnusedState(project.network[variable], name);
        project.network[variable].states[state] = name;
    }
}

void addState(Project& project, int variable, const std::string& name) {
    const Network& network = project.network;
    requireUnusedState(network[variable], name);
    const double count = network[variable].stateCount();
    std::vector<int> growing = childrenOf(network)[variable];
    growing.push_back(variable);
    for (const int owner : growing) {
        requireRoom(network[owner], static_cast<double>(network[owner].table.size()) / count * (count + 1));
    }
    std::vector<int> sources = allStates(network[variable]);
    sources.push_back(meanSlice);
    rearrangeStates(project, variable, sources, name);
}

void removeState(Project& project, int variable, int state) {
    requireEnoughStates(project.network[variable].stateCount() - 1);
    std::vector<int> sources = allStates(project.network[variable]);
    std::erase(sources, state);
    rearrangeStates(project, variable, sources);
}

void moveState(Project& project, int variable, int from, int to) {
    if (from != to) {
        std::vector<int> sources = allStates(project.network[variable]);
        std::erase(sources, from);
        sources.insert(sources.begin() + to, from);
        rearrangeStates(project, variable, sources);
    }
}

} // namespace oddscope
