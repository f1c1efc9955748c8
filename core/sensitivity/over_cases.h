#pragma once

#include "core/base/control.h"
#include "core/network/classifier.h"

namespace oddscope {

/// What an error in one table entry does to the decisions of many cases.
struct EntryAtRisk {
    TableEntry entry;
    std::int64_t ifLowered = 0; ///< cases that get another decision
    std::int64_t ifRaised = 0;
    std::size_t firstCase = 0; ///< the earliest that changes in the worse direction

    /// An entry is wrong in one direction at a time, so this is the larger count and not their sum.
    std::int64_t changed() const { return ifLowered < ifRaised ? ifRaised : ifLowered; }
};

struct SensitivityOverCases {
    /// Those that change a decision, the most changes first. A row of two states is listed once.
    std::vector<EntryAtRisk> entries;
    std::int64_t decided = 0;         ///< cases that have a decision
    std::int64_t impossibleCases = 0; ///< the others, which count nowhere
};

/// Moves each entry alone down and up by `error`, or as far as it can go, and counts exactly the whole or partial
/// cases that then get another decision. A case that becomes impossible does not count. Each distinct case takes a
/// forward pass, and a backward pass for each decision. Throws InputError unless `error` is above 0 and at most 1.
SensitivityOverCases analyseOverCases(const Network& network, const Classifier& classifier,
                                      std::span<const Instance> cases, double error,
                                      const Control& control = Control::none());

} // namespace oddscope
