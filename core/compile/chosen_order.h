#pragma once

#include "core/network/project.h"

namespace oddscope {

/// The project's order as features, for CompileOptions, with those that it does not name last. Empty if it has none.
std::vector<int> chosenOrder(const Project& project);

} // namespace oddscope
