#include "ui/document/project_delta.h"

#include "ui/document/differences.h"

#include <tuple>

namespace oddscope::ui {
namespace {

using Assignments = std::vector<std::function<void(Project&)>>;

/// The bindings stop compiling when a struct gains a member, so that undo cannot overlook it.
auto allButVariables(auto& project) {
    auto& [network, classifier, baselines, instances, rules, protectedFeatures, order, intervals, inHand, terms,
           aliases] = project;
    auto& [name, description, variables] = network;
    return std::tie(name, description, classifier, baselines, instances, rules, protectedFeatures, order, intervals,
                    inHand, terms, aliases);
}

auto allButTable(auto& variable) {
    auto& [name, label, states, parents, table, position] = variable;
    return std::tie(name, label, states, parents, position);
}

/// `fieldsOf` finds the same fields in the project that is to be changed.
template <std::size_t index = 0, typename Fields, typename Finder>
void noteFields(Assignments& changes, const Fields& from, const Fields& to, const Finder& fieldsOf) {
    if constexpr (index < std::tuple_size_v<Fields>) {
        if (std::get<index>(from) != std::get<index>(to)) {
            changes.emplace_back([fieldsOf, value = std::get<index>(to)](Project& project) {
                std::get<index>(fieldsOf(project)) = value;
            });
        }
        noteFields<index + 1>(changes, from, to, fieldsOf);
    }
}

void noteTable(Assignments& changes, int variable, const std::vector<double>& from, const std::vector<double>& to) {
    if (from == to) {
        return;
    }
    std::vector<std::pair<std::size_t, double>> entries;
    for (std::size_t index = 0; from.size() == to.size() && index < to.size(); ++index) {
        if (from[index] != to[index]) {
            entries.emplace_back(index, to[index]);
        }
    }
    if (entries.empty() || 2 * entries.size() > to.size()) {
        changes.emplace_back([variable, to](Project& project) { project.network[variable].table = to; });
        return;
    }
    entries.shrink_to_fit();
    changes.emplace_back([variable, entries = std::move(entries)](Project& project) {
        for (const auto& [index, value] : entries) {
            project.network[variable].table[index] = value;
        }
    });
}

} // namespace

ProjectDelta::ProjectDelta(const Project& from, const Project& to) : variableCount_(to.network.variables.size()) {
    noteFields(changes_, allButVariables(from), allButVariables(to),
               [](Project& project) { return allButVariables(project); });

    std::vector<int> sources(variableCount_, -1);
    const std::vector<int> matches = matchVariables(from.network, to.network);
    for (int variable = 0; variable < from.network.size(); ++variable) {
        if (matches[variable] >= 0) {
            sources[matches[variable]] = variable;
        }
    }
    const Variable blank;
    bool moved = false;
    for (int variable = 0; variable < to.network.size(); ++variable) {
        const Variable& before = sources[variable] < 0 ? blank : from.network[sources[variable]];
        noteFields(changes_, allButTable(before), allButTable(to.network[variable]),
                   [variable](Project& project) { return allButTable(project.network[variable]); });
        noteTable(changes_, variable, before.table, to.network[variable].table);
        moved = moved || sources[variable] != variable;
    }
    if (moved) {
        sources_ = std::move(sources);
    }
}

Project ProjectDelta::appliedTo(Project project) const {
    std::vector<Variable> variables(variableCount_);
    for (int variable = 0; variable < std::ssize(variables); ++variable) {
        if (const int source = sources_.empty() ? variable : sources_[variable]; source >= 0) {
            variables[variable] = std::move(project.network[source]);
        }
    }
    project.network.variables = std::move(variables);
    for (const auto& change : changes_) {
        change(project);
    }
    return project;
}

} // namespace oddscope::ui
