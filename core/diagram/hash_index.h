#pragma once

#include "core/base/control.h"

#include <span>
#include <vector>

namespace oddscope {

/// Every bit of the result is usable.
inline std::uint32_t hashNodes(std::span<const std::uint32_t> nodes) {
    std::uint64_t seed = 0;
    for (const std::uint32_t node : nodes) {
        seed = ((seed ^ (seed >> 29U)) + node + 1) * 0x9e3779b97f4a7c15U;
    }
    return static_cast<std::uint32_t>(((seed ^ (seed >> 32U)) * 0xbf58476d1ce4e5b9U) >> 32U);
}

/// Finds the number of an item that its owner stores elsewhere. It uses open addressing and keeps each item's hash,
/// so a search seldom reads an item that is not the one, and growing reads none.
class HashIndex {
public:
    /// The number of the item with this hash that `matches`. If there is none, `fresh` is entered and returned.
    /// `control` is asked before the index grows.
    template <typename Matches>
    std::uint32_t findOrAdd(std::uint32_t hash, const Matches& matches, std::uint32_t fresh, const Control& control) {
        if (2 * used_ >= cells_.size()) {
            reserve(used_ + 1, control);
        }
        std::size_t slot = hash & (cells_.size() - 1);
        for (; cells_[slot] != 0; slot = (slot + 1) & (cells_.size() - 1)) {
            const std::uint32_t number = static_cast<std::uint32_t>(cells_[slot]) - 1;
            if (cells_[slot] >> 32U == hash && matches(number)) {
                return number;
            }
        }
        cells_[slot] = std::uint64_t{hash} << 32U | (fresh + 1);
        ++used_;
        return fresh;
    }

    /// Makes room for `items` in all, which must not be fewer than it holds.
    void reserve(std::size_t items, const Control& control);

private:
    std::vector<std::uint64_t> cells_; ///< a hash in the upper half and a number plus 1 in the lower; 0 is free
    std::size_t used_ = 0;
};

} // namespace oddscope
