#pragma once

#include "core/network/project.h"

namespace oddscope {

/// These throw InputError: for a name that is empty or taken, and for fewer than two states.
void requireUnusedState(const Variable& variable, const std::string& name);
void requireEnoughStates(int count);

void renameState(Project& project, int variable, int state, const std::string& name);

/// Appends a state with probability 0. Its rows in the children's tables are the mean of the other states' rows.
void addState(Project& project, int variable, const std::string& name);

/// The rest of each row grows in proportion, unless the row did not sum to 1 before.
void removeState(Project& project, int variable, int state);

/// Moves a state to the index `to`, with all its numbers.
void moveState(Project& project, int variable, int from, int to);

} // namespace oddscope
