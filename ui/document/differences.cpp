#include "ui/document/differences.h"

#include "core/network/names.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace oddscope::ui {
namespace {

template <typename... Fields>
bool sameIn(const Network& a, const Network& b, Fields... fields) {
    return std::ranges::equal(a.variables, b.variables, [&](const Variable& first, const Variable& second) {
        return ((first.*fields == second.*fields) && ...);
    });
}

std::vector<int> matchNames(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    std::unordered_map<std::string_view, int> places;
    for (std::size_t index = 0; index < after.size(); ++index) {
        places.emplace(after[index], static_cast<int>(index));
    }
    std::vector<int> matches(before.size(), -1);
    std::vector<bool> taken(after.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (const auto found = places.find(before[index]); found != places.end()) {
            matches[index] = found->second;
            taken[found->second] = true;
        }
    }
    for (std::size_t index = 0; before.size() == after.size() && index < before.size(); ++index) {
        if (matches[index] < 0 && !taken[index]) {
            matches[index] = static_cast<int>(index);
        }
    }
    return matches;
}

std::vector<std::string> allNames(const Network& network) {
    std::vector<int> variables(network.variables.size());
    std::iota(variables.begin(), variables.end(), 0);
    return namesOf(network, variables);
}

} // namespace

Changes differences(const Project& before, const Project& after) {
    const Network& a = before.network;
    const Network& b = after.network;
    const auto rest = [](const Project& project) {
        return std::tie(project.network.name, project.network.description, project.baselines, project.instances,
                        project.rules, project.protectedFeatures, project.featureOrder, project.intervals,
                        project.terms, project.aliases);
    };
    Changes changes;
    changes.setFlag(Change::Structure,
                    !sameIn(a, b, &Variable::name, &Variable::label, &Variable::states, &Variable::parents));
    changes.setFlag(Change::Tables, !sameIn(a, b, &Variable::table));
    changes.setFlag(Change::Positions, !sameIn(a, b, &Variable::position));
    changes.setFlag(Change::Classifier, before.classifier != after.classifier);
    changes.setFlag(Change::Saved, rest(before) != rest(after));
    return changes;
}

bool decideAlike(const Project& a, const Project& b) {
    return a.classifier == b.classifier && sameIn(a.network, b.network, &Variable::parents, &Variable::table);
}

bool sameIndices(const Project& a, const Project& b) {
    const Classifier& first = a.classifier;
    const Classifier& second = b.classifier;
    if (first.classes != second.classes || first.features != second.features ||
        !sameIn(a.network, b.network, &Variable::name, &Variable::states)) {
        return false;
    }
    const bool decisionsAreStates = first.classes.size() == 1 && a.network[first.classes[0]].stateCount() == 2;
    return decisionsAreStates || (first.rule == second.rule &&
                                  (first.rule != Rule::Threshold || first.positiveState == second.positiveState));
}

std::vector<int> matchVariables(const Network& before, const Network& after) {
    return matchNames(allNames(before), allNames(after));
}

Evidence carryOver(const Evidence& evidence, const Network& before, const Network& after) {
    return carryOver(evidence, before, after, matchVariables(before, after));
}

Evidence carryOver(const Evidence& evidence, const Network& before, const Network& after,
                   const std::vector<int>& matches) {
    Evidence carried(after.variables.size(), unobserved);
    for (int variable = 0; variable < before.size(); ++variable) {
        if (const int match = matches[variable]; match >= 0 && evidence[variable] != unobserved) {
            const int state = matchNames(before[variable].states, after[match].states)[evidence[variable]];
            carried[match] = state < 0 ? unobserved : state;
        }
    }
    return carried;
}

} // namespace oddscope::ui
