#pragma once

#include "core/network/project.h"

namespace oddscope {

/// For a project that was read from the file `from` and is to be saved as `to`: rewrites a relative path to its table
/// of cases, so that it still leads there.
void rebaseCasesFile(WorkInHand& inHand, const std::string& from, const std::string& to);

} // namespace oddscope
