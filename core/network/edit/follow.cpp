#include "core/network/edit/follow.h"

#include <algorithm>
#include <functional>
#include <set>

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
    for (Intervals& intervals : project.intervals) {
        intervals.variable = newIndex[intervals.variable];
    }
    std::erase_if(project.intervals, [](const Intervals& intervals) { return intervals.variable == gone; });
    followObservations(project, [&](Observation& observation) {
        observation.variable = newIndex[observation.variable];
        return observation.variable != gone;
    });
}

void followStates(Project& project, int variable, const std::vector<int>& newState) {
    std::erase_if(project.intervals, [&](const Intervals& intervals) { return intervals.variable == variable; });
    followObservations(project, [&](Observation& observation) {
        if (observation.variable == variable) {
            observation.state = newState[observation.state];
        }
        return observation.state != gone;
    });
}

} // namespace oddscope
