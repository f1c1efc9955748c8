#pragma once

#include "core/diagram/hash_index.h"

#include <algorithm>

namespace oddscope {

/// Numbers distinct tuples of one length 0, 1, 2, … in the order of their arrival.
class TupleTable {
public:
    /// `control` is asked before the table grows, and must outlive it.
    TupleTable(std::size_t length, std::size_t expected, const Control& control) : length_(length), control_(&control) {
        index_.reserve(expected, control);
    }

    /// A new tuple gets the number that size() had before. `tuple` must not point into this table.
    std::uint32_t intern(std::span<const std::uint32_t> tuple) {
        const auto matches = [&](std::uint32_t number) {
            return std::mismatch(tuple.begin(), tuple.end(), tuples_.data() + number * length_).first == tuple.end();
        };
        const std::uint32_t number = index_.findOrAdd(hashNodes(tuple), matches, size_, *control_);
        if (number == size_) {
            if (tuples_.size() + length_ > tuples_.capacity()) {
                control_->requireMemory(2.0 * static_cast<double>(tuples_.size() * sizeof(std::uint32_t)));
            }
            for (const std::uint32_t item : tuple) {
                tuples_.push_back(item);
            }
            ++size_;
        }
        return number;
    }

    std::uint32_t size() const { return size_; }
    /// All tuples, one after another.
    std::vector<std::uint32_t> release() && { return std::move(tuples_); }

private:
    std::size_t length_;
    const Control* control_;
    std::uint32_t size_ = 0;
    std::vector<std::uint32_t> tuples_;
    HashIndex index_;
};

} // namespace oddscope
