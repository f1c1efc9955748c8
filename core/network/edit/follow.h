#pragma once

#include "core/network/project.h"

namespace oddscope {

/// In a renumbering, the new index of something that was removed.
inline constexpr int gone = -1;

/// Renumbers every mention of a variable: in parents, roles, observations, rules, orders, intervals and terms.
void followVariables(Project& project, const std::vector<int>& newIndex);

/// Renumbers every mention of a state of `variable`, and drops its intervals, which no longer match its states.
void followStates(Project& project, int variable, const std::vector<int>& newState);

} // namespace oddscope
