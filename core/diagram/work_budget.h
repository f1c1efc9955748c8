#pragma once

#include "core/base/control.h"

namespace oddscope {

/// A pass over a diagram asks its Control after so many nodes.
inline constexpr std::size_t nodesPerCheck = 1024;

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

} // namespace oddscope
