#pragma once

#include "core/base/control.h"
#include "core/network/graph.h"

namespace oddscope {

/// The variables of a factor, in increasing order.
using Scope = std::vector<int>;

/// An order in which to sum out the variables of `scopes`, but for those in `kept`. It is the best of several greedy
/// searches, more of them the dearer the best one is, and is the same on every run. Nothing if all of them lead to a
/// factor that no machine could hold.
std::optional<std::vector<int>> findEliminationOrder(const Network& network, const std::vector<Scope>& scopes,
                                                     const VariableSet& kept, const Control& control);

} // namespace oddscope
