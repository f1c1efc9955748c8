#pragma once

#include "core/sensitivity/function.h"

namespace oddscope {

/// By variable, and then in the order of its table; none for a table that cannot move or cannot matter.
using DecisionLines = std::vector<std::vector<ProbabilityLine>>;

/// How P(decision, evidence) follows each entry, from one backward pass. `passes` must be of the class variables,
/// and `states` are their joint states that the decision stands for.
DecisionLines linesOfDecision(const Network& network, const Derivatives& passes, const std::vector<std::size_t>& states,
                              const Control& control);

} // namespace oddscope
