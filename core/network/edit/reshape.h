#pragma once

#include "core/network/network.h"

namespace oddscope {

/// No edit makes a table grow past this many entries. Each parent multiplies the size, so a few careless arcs
/// would otherwise take all the memory.
inline constexpr std::size_t mostEditedEntries = 4'000'000;

/// Throws InputError if the table of `variable` would pass the limit by growing to `entries`.
void requireRoom(const Variable& variable, double entries);

/// In the sources of a reshaping, a slice that is the mean of all the old ones.
inline constexpr int meanSlice = -1;

/// The table of `child`, with a slice along `parent` for each of `sources`: a copy of the slice of that old state, or
/// `meanSlice`. The network must still have the parent's old states.
std::vector<double> reshapedTable(const Network& network, int child, int parent, std::span<const int> sources);

} // namespace oddscope
