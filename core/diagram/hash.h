#pragma once

#include <cstdint>
#include <span>

namespace oddscope {

/// Every bit of the result is usable.
inline std::uint32_t hashNodes(std::span<const std::uint32_t> nodes) {
    std::uint64_t seed = 0;
    for (const std::uint32_t node : nodes) {
        seed = ((seed ^ (seed >> 29U)) + node + 1) * 0x9e3779b97f4a7c15U;
    }
    return static_cast<std::uint32_t>(((seed ^ (seed >> 32U)) * 0xbf58476d1ce4e5b9U) >> 32U);
}

} // namespace oddscope
