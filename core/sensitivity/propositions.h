#pragma once

#include "core/sensitivity/analysis.h"
#include "core/sensitivity/closed_forms.h"

namespace oddscope {

/// The first condition of Propositions 1 and 2 that fails; nothing when they apply. The class variables must be
/// unobserved roots, all else must be observed, and the target must name a state of each class variable and no more.
std::optional<Message> failedCondition(const Network& network, const Classifier& classifier, const Target& target,
                                       const Evidence& evidence);

/// An entry as a point in the paper's space.
struct ClosedEntry {
    TableEntry entry;
    ClosedCase form;
    ClosedTerms terms;

    bool operator==(const ClosedEntry&) const = default;
};

/// The case and terms of every entry that can move, in the order of the tables. It leaves out those whose feature
/// parents disagree with the evidence, since their functions are constant. Throws InputError with failedCondition(), or
/// if the evidence is impossible.
std::vector<ClosedEntry> closedEntries(const Network& network, const Classifier& classifier, const Target& target,
                                       const Evidence& evidence, const Control& control = Control::none());

} // namespace oddscope
