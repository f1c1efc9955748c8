#pragma once

#include "core/base/control.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddscope::search {

inline constexpr double nanosecondsInASecond = 1e9;

/// Shares out the work of a search. It counts nanoseconds by a model of each step's cost and not by a clock, so that
/// how far a search gets hardly depends on the machine. Any thread may spend.
class Effort {
public:
    /// Ends the innermost within().
    struct UsedUp {};

    /// `control` must outlive it.
    explicit Effort(const Control& control) : control_(control) {}

    const Control& control() const { return control_; }
    double spent() const { return static_cast<double>(spent_); }
    double left() const { return limit_ - spent(); }

    /// Call it before the work. Throws UsedUp, and whatever the control throws.
    void spend(double nanoseconds) {
        control_.check();
        if (static_cast<double>(spent_.fetch_add(static_cast<std::int64_t>(nanoseconds) + 1)) > limit_) {
            throw UsedUp();
        }
    }

    /// Runs `work` with at most so much of what is left, and returns whether it came to its end.
    template <typename Work>
    bool within(double nanoseconds, const Work& work) {
        struct Restore {
            double& limit;
            double outer;
            ~Restore() { limit = outer; }
        } const restore{limit_, limit_};
        limit_ = std::min(limit_, spent() + nanoseconds);
        try {
            work();
            return true;
        } catch (const UsedUp&) {
            if (spent() > restore.outer) {
                throw;
            }
            return false;
        }
    }

private:
    const Control& control_;
    std::atomic<std::int64_t> spent_ = 0;
    double limit_ = HUGE_VAL;
};

} // namespace oddscope::search
