#pragma once

#include "core/base/control.h"
#include "core/network/network.h"

namespace oddscope {

/// Findings that are impossible together. That much is always proven.
struct Conflict {
    std::vector<int> variables; ///< ascending; empty when the evidence is possible
    bool minimal = false;       ///< proven: without any one of them the rest are possible
    bool smallest = false;      ///< proven: no fewer of the findings conflict
};

/// A smallest set of the findings whose probability is zero. The search is bounded by its work, not by the clock; past
/// that bound, or at a limit of `control`, the result is the best so far. Throws LimitError only if it cannot even tell
/// whether all the findings are possible.
Conflict smallestConflict(const Network& network, const Evidence& evidence, const Control& control = Control::none());

} // namespace oddscope
