#pragma once

#include "core/base/control.h"
#include "core/compile/contraction/buffer.h"
#include "core/diagram/diagram.h"

#include <algorithm>

namespace oddscope::compiler {

/// A prefix with the vector (a, b) of mixed signs has the ratio -b / a.
template <typename Number>
struct Interval {
    Number low = 0;
    Number high = -1; ///< negative for no limit
    Node node = 0;

    bool reaches(const Number& ratio) const { return high < 0 || ratio <= high; }
};

/// Sorted in short runs. With millions of intervals a search waits mostly for memory, so the runs lie in one block
/// and are scanned whole, which lets the processor fetch all of a run at once.
template <typename Number>
class IntervalSet {
public:
    const Interval<Number>* find(const Number& ratio) const {
        const Run& run = runs_[runAt_[rankOf(ratio)]];
        const std::size_t below = run.countUpTo(ratio);
        return below > 0 && run.intervals[below - 1].reaches(ratio) ? &run.intervals[below - 1] : nullptr;
    }

    void insert(const Interval<Number>& interval, const Control& control) {
        const std::size_t rank = rankOf(interval.low);
        Run& run = runs_[runAt_[rank]];
        Interval<Number>* place = run.intervals + run.countUpTo(interval.low);
        std::copy_backward(place, run.intervals + run.size, run.intervals + run.size + 1);
        *place = interval;
        if (++run.size < longestRun) {
            return;
        }
        Run upper{run.size = longestRun / 2};
        std::copy_n(run.intervals + run.size, upper.size, upper.intervals);
        starts_.insert(starts_.begin() + rank + 1, upper.intervals[0].low);
        runAt_.insert(runAt_.begin() + rank + 1, static_cast<std::uint32_t>(runs_.size()));
        if (runs_.size() == runs_.capacity()) {
            control.requireMemory(2.0 * static_cast<double>(runs_.size() * sizeof(Run)));
        }
        runs_.push_back(upper);
    }

private:
    static constexpr std::size_t longestRun = 32;

    struct Run {
        std::size_t size = 0;
        Interval<Number> intervals[longestRun];

        std::size_t countUpTo(const Number& ratio) const {
            return std::count_if(intervals, intervals + size,
                                 [&](const Interval<Number>& at) { return at.low <= ratio; });
        }
    };

    std::size_t rankOf(const Number& ratio) const {
        return std::upper_bound(starts_.begin() + 1, starts_.end(), ratio) - starts_.begin() - 1;
    }

    contraction::Buffer<Run> runs_{Run()};
    std::vector<Number> starts_{Number(0)}; ///< by rank
    std::vector<std::uint32_t> runAt_{0};   ///< by rank
};

} // namespace oddscope::compiler
