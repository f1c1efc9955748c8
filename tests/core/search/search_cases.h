#pragma once

#include "tests/support/decision_table.h"
#include "tests/support/networks.h"

namespace oddscope::testing {

/// A classifier with every decision worked out by brute force.
struct SolvedCase : RandomCase {
    explicit SolvedCase(RandomCase source);
    DecisionTable table;
};

/// Its hidden variables tie so many features together that they cannot be summed out. Successive seeds cover zeros,
/// ties, inner features, several classes and both rules.
RandomCase tangledCase(std::uint64_t seed);
/// Naive Bayes or a tree of features, with nothing hidden and the same variety.
RandomCase shownCase(std::uint64_t seed);
/// A tree of two-state features under a class of three states, far too large for brute force.
RandomCase longCase(std::uint64_t seed, int featureCount);

/// Each of the three kinds in turn.
RandomCase anyCase(std::uint64_t seed);

} // namespace oddscope::testing
