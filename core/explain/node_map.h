#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

#include <optional>
#include <vector>

namespace oddscope {

/// Bounds the work of a query whose cost can be exponential. It counts steps and not seconds, so that an answer is
/// the same on every machine.
class WorkBudget {
public:
    /// `control` must outlive the budget.
    WorkBudget(std::size_t steps, const Control& control) : left_(steps), control_(control) {}

    /// Throws LimitError once the steps are used up, and whatever the control throws.
    void spend() {
        if (left_ % checkInterval == 0) {
            check();
        }
        --left_;
    }
    const Control& control() const { return control_; }

private:
    static constexpr std::size_t checkInterval = 4096;
    void check() const;

    std::size_t left_;
    const Control& control_;
};

/// A hash map from pairs of nodes to nodes, with open addressing: several times as fast as std::unordered_map here.
class NodeMap {
public:
    std::optional<Node> find(Node a, Node b) const {
        const Slot& slot = slots_[position(a, b)];
        return slot.value == vacant ? std::nullopt : std::optional(slot.value);
    }
    /// The pair must be new. Costs one step of `budget`, and returns `value`.
    Node insert(Node a, Node b, Node value, WorkBudget& budget) {
        budget.spend();
        if (++size_ * 3 > slots_.size() * 2) {
            grow(budget.control());
        }
        slots_[position(a, b)] = {a, b, value};
        return value;
    }

private:
    static constexpr Node vacant = UINT32_MAX;
    struct Slot {
        Node a = 0;
        Node b = 0;
        Node value = vacant;
    };

    std::size_t position(Node a, Node b) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = ((a * 0x9e3779b97f4a7c15U + b * 0xc2b2ae3d27d4eb4fU) >> 32U) & mask;
        while (slots_[at].value != vacant && (slots_[at].a != a || slots_[at].b != b)) {
            at = (at + 1) & mask;
        }
        return at;
    }
    void grow(const Control& control);

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t size_ = 0;
};

} // namespace oddscope
