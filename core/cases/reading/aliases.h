#pragma once

#include "core/network/project.h"

namespace oddscope {

/// Reads "VARIABLE=TEXT=STATE", where the text and the state may hold '=' too. Throws InputError.
CellAlias parseAlias(const Network& network, std::string_view text);

} // namespace oddscope
