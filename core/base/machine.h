#pragma once

#include <cstddef>

namespace oddscope {

struct MemoryState {
    std::size_t resident = 0; ///< what this process holds now
    /// What it may still take before the system, its container or `ulimit -v` would stop it, less a reserve.
    std::size_t spare = 0;
};

MemoryState memoryState();

/// The cores that this process may use; at least 1.
int coreCount();

} // namespace oddscope
