#pragma once

#include "core/network/classifier.h"
#include "core/sensitivity/function.h"

namespace oddscope {

/// By variable, and then in the order of its table; none for a table that cannot move or cannot matter.
using DecisionLines = std::vector<std::vector<ProbabilityLine>>;

/// How P(decision, evidence) follows each entry, from one backward pass. `passes` must be of the class variables.
DecisionLines linesOfDecision(const Network& network, const Classifier& classifier, const Derivatives& passes,
                              int decision, const Control& control);

} // namespace oddscope
