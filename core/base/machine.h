#pragma once

#include <cstddef>

namespace oddscope {

struct MemoryState {
    std::size_t resident = 0; ///< what this process holds now
    /// What it may still take before the system, its container or `ulimit -v` would stop it, less a reserve.
    std::size_t spare = 0;
};

MemoryState memoryState();

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;

/// Asks for huge pages where the system has them. They make the first use of a large block, and random access to
/// it, several times faster.
void preferHugePages(void* memory, std::size_t bytes);

/// The cores that this process may use; at least 1.
int coreCount();

} // namespace oddscope
