#include "core/sensitivity/analysis.h"

#include "core/base/error.h"
#include "core/inference/inference.h"
#include "core/sensitivity/entry.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

/// Appends a chain of two-state variables, of which the last is in state 1 exactly when the whole target holds. A joint
/// state of many variables then costs a pass little more than a single state does.
int addIndicator(Network& network, const Target& target) {
    network.variables.push_back({.states = {"no", "yes"}, .table = {0, 1}});
    for (const auto& [variable, wanted] : target) {
        Variable link{.states = {"no", "yes"}, .parents = {network.size() - 1, variable}};
        for (const bool heldSoFar : {false, true}) {
            for (int state = 0; state < network[variable].stateCount(); ++state) {
                const double holds = heldSoFar && state == wanted ? 1 : 0;
                link.table.insert(link.table.end(), {1 - holds, holds});
            }
        }
        network.variables.push_back(std::move(link));
    }
    return network.size() - 1;
}

} // namespace

Target defaultTarget(const Network& network, const Classifier& classifier, const Evidence& evidence,
                     const Control& control) {
    if (classifier.rule == Rule::Threshold) {
        return {{classifier.classes.front(), classifier.positiveState}};
    }
    const int decision = classify(network, classifier, evidence, control).decision;
    Target target;
    for (const int state : jointStates(network, classifier.classes, decision == impossible ? 0 : decision)) {
        target.push_back({classifier.classes[target.size()], state});
    }
    return target;
}

std::optional<int> decisionOfTarget(const Network& network, const Classifier& classifier, const Target& target) {
    if (!std::ranges::is_permutation(target, classifier.classes, {}, &Observation::variable)) {
        return std::nullopt;
    }
    const auto state = static_cast<int>(jointIndex(network, classifier.classes, toEvidence(network, target)));
    return sharesItsDecision(network, classifier, state)
               ? std::nullopt
               : std::optional(decisionOfClassState(network, classifier, state));
}

std::span<const EntrySensitivity> SensitivityAnalysis::effective() const {
    return {entries.begin(), std::ranges::find(entries, 0.0, &EntrySensitivity::derivative)};
}

SensitivityAnalysis analyseSensitivity(const Network& network, const Target& target, const Evidence& evidence,
                                       const Control& control) {
    Network extended = network;
    const int indicator = addIndicator(extended, target);
    Evidence given = evidence;
    given.resize(extended.variables.size(), unobserved);
    const Derivatives passes(PreparedQuery(extended, std::array{indicator}, given, control), given, control);
    const std::vector<Scaled> joint = passes.joint();
    requirePossible(joint);
    const TableDerivatives ofOthers = passes.of(std::array<std::size_t, 1>{0}, control);
    const TableDerivatives ofTarget = passes.of(std::array<std::size_t, 1>{1}, control);

    const SensitivityFunction constant{{joint[1], joint[1]}, {joint[0], joint[0]}};
    SensitivityAnalysis analysis{.posterior = *constant.at(0)};
    for (int variable = 0; variable < network.size(); ++variable) {
        control.check();
        const Variable& owner = network[variable];
        if (owner.stateCount() < 2) {
            continue;
        }
        const auto targetLines = linesOfTable(owner, ofTarget[variable]);
        const auto otherLines = linesOfTable(owner, ofOthers[variable]);
        for (std::size_t i = 0; i < owner.table.size(); ++i) {
            const TableEntry entry = entryAt(network, variable, i);
            const auto function = targetLines.empty() ? constant : SensitivityFunction{targetLines[i], otherLines[i]};
            analysis.entries.push_back({entry, owner.table[i], function.slope(joint[0] + joint[1]), function});
        }
    }
    std::ranges::stable_sort(analysis.entries, std::greater(), &EntrySensitivity::value);
    return analysis;
}

std::vector<const EntrySensitivity*> largestByVariable(const Network& network, const SensitivityAnalysis& analysis) {
    std::vector<const EntrySensitivity*> largest(network.variables.size());
    for (const EntrySensitivity& item : analysis.effective()) {
        if (!largest[item.entry.variable]) {
            largest[item.entry.variable] = &item;
        }
    }
    return largest;
}

std::vector<Swing> widestSwings(const Network& network, const SensitivityAnalysis& analysis, double spread,
                                std::size_t most) {
    std::vector<Swing> swings;
    for (const EntrySensitivity& item : analysis.effective()) {
        // An entry that has an effect cannot make the evidence impossible.
        if (!mirrorsAnother(network, item.entry)) {
            swings.push_back({&item, *item.function.at(std::max(item.x0 - spread, 0.0)),
                              *item.function.at(std::min(item.x0 + spread, 1.0))});
        }
    }
    std::ranges::stable_sort(swings, std::greater(), [](const Swing& s) { return std::abs(s.raised - s.lowered); });
    swings.resize(std::min(swings.size(), most));
    return swings;
}

void requirePossible(std::span<const Scaled> joint) {
    if (std::ranges::all_of(joint, &Scaled::isZero)) {
        throw InputError(message("The evidence is impossible: the network gives it a probability of zero."));
    }
}

} // namespace oddscope
