#pragma once

#include "core/base/control.h"
#include "core/diagram/hash.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace oddscope {

/// Numbers distinct tuples of one length 0, 1, 2, … in the order of their arrival.
class TupleTable {
public:
    /// `control` is asked before the table grows, and must outlive it.
    TupleTable(std::size_t length, std::size_t expected, const Control& control) : length_(length), control_(&control) {
        resize(std::bit_ceil(2 * expected + 16));
    }

    /// A new tuple gets the number that size() had before. `tuple` must not point into this table.
    std::uint32_t intern(std::span<const std::uint32_t> tuple) {
        if (2 * static_cast<std::size_t>(size_) >= slots_.size()) {
            resize(2 * slots_.size());
        }
        std::size_t slot = hashNodes(tuple) & (slots_.size() - 1);
        for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
            const std::uint32_t* stored = tuples_.data() + (slots_[slot] - 1) * length_;
            if (std::mismatch(tuple.begin(), tuple.end(), stored).first == tuple.end()) {
                return slots_[slot] - 1;
            }
        }
        for (const std::uint32_t item : tuple) {
            tuples_.push_back(item);
        }
        slots_[slot] = ++size_;
        return size_ - 1;
    }

    std::uint32_t size() const { return size_; }
    std::span<const std::uint32_t> operator[](std::size_t number) const {
        return {tuples_.data() + number * length_, length_};
    }
    /// All tuples, one after another.
    std::vector<std::uint32_t> release() && { return std::move(tuples_); }

private:
    void resize(std::size_t slotCount) {
        control_->requireMemory(static_cast<double>(slotCount) * (4.0 + 2.0 * static_cast<double>(length_)));
        tuples_.reserve(slotCount / 2 * length_);
        slots_.assign(slotCount, 0);
        for (std::uint32_t number = 0; number < size_; ++number) {
            std::size_t slot = hashNodes((*this)[number]) & (slotCount - 1);
            while (slots_[slot] != 0) {
                slot = (slot + 1) & (slotCount - 1);
            }
            slots_[slot] = number + 1;
            if (slots_[slot] % (1U << 18U) == 0) {
                control_->check();
            }
        }
    }

    std::size_t length_;
    const Control* control_;
    std::uint32_t size_ = 0;
    std::vector<std::uint32_t> tuples_;
    std::vector<std::uint32_t> slots_; ///< open addressing: a tuple's number plus 1, or 0 when free
};

} // namespace oddscope
