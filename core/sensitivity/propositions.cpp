#include "core/sensitivity/propositions.h"

#include "core/base/error.h"
#include "core/inference/case_classifier.h"
#include "core/network/names.h"
#include "core/sensitivity/entry.h"

#include <algorithm>

namespace oddscope {

std::optional<Message> failedCondition(const Network& network, const Classifier& classifier, const Target& target,
                                       const Evidence& evidence) {
    const VariableSet isClass = toSet(network, classifier.classes);
    const Evidence named = toEvidence(network, target);
    const std::vector<std::string> names = displayNames(network);
    const auto namesWhere = [&](bool ofClasses, const auto& fails) {
        std::vector<std::string> found;
        for (int variable = 0; variable < network.size(); ++variable) {
            if (isClass[variable] == ofClasses && fails(variable)) {
                found.push_back(names[variable]);
            }
        }
        constexpr std::size_t mostNames = 5;
        return joinNames(found, mostNames);
    };
    if (const auto list = namesWhere(true, [&](int v) { return !network[v].parents.empty(); }); !list.empty()) {
        return message("Every class variable must be a root (not a root: %1).", list);
    }
    if (const auto list = namesWhere(true, [&](int v) { return evidence[v] != unobserved; }); !list.empty()) {
        return message("No class variable may be observed (observed: %1).", list);
    }
    if (const auto list = namesWhere(false, [&](int v) { return evidence[v] == unobserved; }); !list.empty()) {
        return message("Every variable that is not a class must be observed (not observed: %1).", list);
    }
    if (const auto list = namesWhere(true, [&](int v) { return named[v] == unobserved; }); !list.empty()) {
        return message("The target must name a state of every class variable (not named: %1).", list);
    }
    if (const auto list = namesWhere(false, [&](int v) { return named[v] != unobserved; }); !list.empty()) {
        return message("The target may name only class variables (not a class: %1).", list);
    }
    return std::nullopt;
}

std::vector<ClosedEntry> closedEntries(const Network& network, const Classifier& classifier, const Target& target,
                                       const Evidence& evidence, const Control& control) {
    if (const auto failed = failedCondition(network, classifier, target, evidence)) {
        throw InputError(*failed);
    }
    const auto joint = PreparedQuery(network, classifier.classes, evidence, control).joint(evidence, control);
    requirePossible(joint);
    const std::vector<double> posteriors = sharesOf(joint);
    const std::size_t targetState = jointIndex(network, classifier.classes, toEvidence(network, target));

    // With everything else observed, a joint class state picks one row of each feature and one entry of each prior.
    struct Pick {
        bool reached = false;
        bool compatible = false;
        double p = 0;
    };
    std::vector<std::vector<Pick>> picks;
    for (const Variable& variable : network.variables) {
        picks.emplace_back(std::max(variable.rowCount(), variable.states.size()));
    }
    Evidence world = evidence;
    for (std::size_t state = 0; state < joint.size(); ++state) {
        control.check();
        const std::vector<int> states = jointStates(network, classifier.classes, state);
        for (std::size_t i = 0; i < states.size(); ++i) {
            world[classifier.classes[i]] = states[i];
        }
        for (int v = 0; v < network.size(); ++v) {
            Pick& pick =
                picks[v][evidence[v] == unobserved ? world[v] : jointIndex(network, network[v].parents, world)];
            pick = {true, pick.compatible || state == targetState, std::min(pick.p + posteriors[state], 1.0)};
        }
    }

    std::vector<ClosedEntry> entries;
    for (int v = 0; v < network.size(); ++v) {
        const bool prior = evidence[v] == unobserved;
        for (std::size_t i = 0; network[v].stateCount() > 1 && i < network[v].table.size(); ++i) {
            const TableEntry entry = entryAt(network, v, i);
            const EntryKind featureKind = entry.state == evidence[v] ? EntryKind::ObservedState : EntryKind::OtherState;
            if (const Pick& pick = picks[v][prior ? i : entry.row]; pick.reached) {
                entries.push_back({entry,
                                   {prior ? EntryKind::ClassPrior : featureKind, pick.compatible},
                                   {network[v].table[i], pick.p, posteriors[targetState]}});
            }
        }
    }
    return entries;
}

} // namespace oddscope
