#include "core/diagram/hash_index.h"

#include "core/base/machine.h"

#include <algorithm>
#include <bit>

namespace oddscope {

void HashIndex::reserve(std::size_t items, const Control& control) {
    constexpr std::size_t cellsPerCheck = 1 << 16;
    const std::size_t slotCount = std::bit_ceil(std::max<std::size_t>(2 * items, 16));
    control.requireMemory(static_cast<double>(slotCount * sizeof(std::uint64_t)));
    std::vector<std::uint64_t> larger;
    larger.reserve(slotCount);
    preferHugePages(larger.data(), slotCount * sizeof(std::uint64_t));
    larger.resize(slotCount);
    for (std::size_t old = 0; old < cells_.size(); ++old) {
        if (cells_[old] != 0) {
            std::size_t slot = (cells_[old] >> 32U) & (slotCount - 1);
            while (larger[slot] != 0) {
                slot = (slot + 1) & (slotCount - 1);
            }
            larger[slot] = cells_[old];
        }
        if ((old + 1) % cellsPerCheck == 0) {
            control.check();
        }
    }
    cells_ = std::move(larger);
}

} // namespace oddscope
