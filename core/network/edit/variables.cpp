#include "core/network/edit/variables.h"

#include "core/base/error.h"
#include "core/network/edit/arcs.h"
#include "core/network/edit/follow.h"
#include "core/network/edit/roles.h"
#include "core/network/edit/states.h"
#include "core/network/graph.h"

#include <set>

namespace oddscope {
namespace {

std::set<std::string> variableNames(const Network& network) {
    std::set<std::string> names;
    for (const Variable& variable : network.variables) {
        names.insert(variable.name);
    }
    return names;
}

std::string unusedName(const std::set<std::string>& taken, const std::string& wanted) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

void requireUnusedName(const Network& network, const std::string& name) {
    if (name.empty()) {
        throw InputError(message("A variable needs a name."));
    }
    if (network.find(name)) {
        throw InputError(message("Another variable is already named \"%1\".", name));
    }
}

void keepVariables(Project& project, const VariableSet& kept) {
    Network& network = project.network;
    std::vector<int> newIndex(kept.size(), gone);
    std::vector<int> removed;
    int keptCount = 0;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (!kept[variable]) {
            removed.push_back(variable);
            continue;
        }
        newIndex[variable] = keptCount++;
        for (const int parent : std::vector(network[variable].parents)) {
            if (!kept[parent]) {
                removeArc(project, {parent, variable});
            }
        }
    }
    setRole(project, removed, VariableRole::Hidden);
    std::vector<Variable> remaining;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (kept[variable]) {
            remaining.push_back(std::move(network[variable]));
        }
    }
    network.variables = std::move(remaining);
    followVariables(project, newIndex);
}

} // namespace

std::string unusedVariableName(const Network& network, const std::string& wanted) {
    return unusedName(variableNames(network), wanted);
}

int addVariable(Project& project, const std::string& name, const std::vector<std::string>& states,
                std::optional<Position> position) {
    requireUnusedName(project.network, name);
    Variable variable{.name = name, .position = position};
    for (const std::string& state : states) {
        requireUnusedState(variable, state);
        variable.states.push_back(state);
    }
    requireEnoughStates(variable.stateCount());
    variable.table.assign(states.size(), 1.0 / variable.stateCount());
    project.network.variables.push_back(std::move(variable));
    return project.network.size() - 1;
}

void removeVariables(Project& project, std::span<const int> variables) {
    VariableSet kept = toSet(project.network, variables);
    kept.flip();
    keepVariables(project, kept);
}

void renameVariable(Project& project, int variable, const std::string& name) {
    if (name != project.network[variable].name) {
        requireUnusedName(project.network, name);
        project.network[variable].name = name;
    }
}

Project copyVariables(const Project& project, std::span<const int> variables) {
    Project copied{.network = project.network,
                   .classifier = project.classifier,
                   .intervals = project.intervals,
                   .terms = project.terms,
                   .aliases = project.aliases};
    keepVariables(copied, toSet(project.network, variables));
    return copied;
}

std::vector<int> pasteVariables(Project& project, const Project& copied, Position offset) {
    const int first = project.network.size();
    std::set<std::string> taken = variableNames(project.network);
    std::vector<int> pasted;
    for (Variable variable : copied.network.variables) {
        variable.name = unusedName(taken, variable.name);
        taken.insert(variable.name);
        for (int& parent : variable.parents) {
            parent += first;
        }
        if (variable.position) {
            variable.position = Position{variable.position->x + offset.x, variable.position->y + offset.y};
        }
        pasted.push_back(project.network.size());
        project.network.variables.push_back(std::move(variable));
    }
    for (const Intervals& intervals : copied.intervals) {
        project.intervals.push_back({first + intervals.variable, intervals.cuts});
    }
    for (FeatureTerms terms : copied.terms) {
        terms.variable += first;
        project.terms.push_back(terms);
    }
    for (CellAlias alias : copied.aliases) {
        alias.meaning.variable += first;
        project.aliases.push_back(std::move(alias));
    }
    std::vector<int> features;
    for (const int feature : copied.classifier.features) {
        features.push_back(first + feature);
    }
    setRole(project, features, VariableRole::Feature);
    return pasted;
}

} // namespace oddscope
