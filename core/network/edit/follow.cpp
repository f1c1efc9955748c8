#include "core/network/edit/follow.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace oddscope {
namespace {

/// Renumbers an observation, and returns false if it no longer means anything.
using Renumbering = std::function<bool(Observation&)>;

std::size_t variableCount(const std::vector<Observation>& observations) {
    std::set<int> variables;
    for (const Observation& observation : observations) {
        variables.insert(observation.variable);
    }
    return variables.size();
}

/// Returns whether every variable that was mentioned still is.
bool follow(std::vector<Observation>& observations, const Renumbering& renumber) {
    const std::size_t mentioned = variableCount(observations);
    std::vector<Observation> kept;
    for (Observation observation : observations) {
        if (renumber(observation)) {
            kept.push_back(observation);
        }
    }
    observations = std::move(kept);
    return variableCount(observations) == mentioned;
}

void followObservations(Project& project, const Renumbering& renumber) {
    follow(project.baselines, renumber);
    follow(project.inHand.findings, renumber);
    follow(project.inHand.example, renumber);
    for (NamedInstance& instance : project.instances) {
        follow(instance.observations, renumber);
    }
    std::vector<IfThenRule> kept;
    for (IfThenRule& rule : project.rules) {
        if (follow(rule.conditions, renumber) && follow(rule.conclusion, renumber)) {
            kept.push_back(std::move(rule));
        }
    }
    project.rules = std::move(kept);
    for (CellAlias& alias : std::exchange(project.aliases, {})) {
        if (renumber(alias.meaning)) {
            project.aliases.push_back(std::move(alias));
        }
    }
}

template <typename Item>
void followOwners(std::vector<Item>& items, const std::vector<int>& newIndex) {
    for (Item& item : items) {
        item.variable = newIndex[item.variable];
    }
    std::erase_if(items, [](const Item& item) { return item.variable == gone; });
}

/// Where the states are turned round, "only to later states" has to become "only to earlier ones" to mean the same.
void followDirection(Project& project, int variable, const std::vector<int>& newState) {
    const bool reversed = std::ranges::count(newState, gone) == 0 && std::ranges::is_sorted(newState, std::greater());
    const auto terms = std::ranges::find(project.terms, variable, &FeatureTerms::variable);
    if (newState.size() > 1 && reversed && terms != project.terms.end() &&
        (terms->freedom == Freedom::OnlyUp || terms->freedom == Freedom::OnlyDown)) {
        terms->freedom = terms->freedom == Freedom::OnlyUp ? Freedom::OnlyDown : Freedom::OnlyUp;
    }
}

} // namespace

void followVariables(Project& project, const std::vector<int>& newIndex) {
    const auto renumber = [&](std::vector<int>& variables) {
        std::ranges::transform(variables, variables.begin(), [&](int variable) { return newIndex[variable]; });
        std::erase(variables, gone);
    };
    for (Variable& variable : project.network.variables) {
        renumber(variable.parents);
    }
    renumber(project.classifier.classes);
    renumber(project.classifier.features);
    renumber(project.protectedFeatures);
    renumber(project.featureOrder);
    followOwners(project.intervals, newIndex);
    followOwners(project.terms, newIndex);
    followObservations(project, [&](Observation& observation) {
        observation.variable = newIndex[observation.variable];
        return observation.variable != gone;
    });
}

void followStates(Project& project, int variable, const std::vector<int>& newState) {
    std::erase_if(project.intervals, [&](const Intervals& intervals) { return intervals.variable == variable; });
    followDirection(project, variable, newState);
    followObservations(project, [&](Observation& observation) {
        if (observation.variable == variable) {
            observation.state = newState[observation.state];
        }
        return observation.state != gone;
    });
}

} // namespace oddscope
