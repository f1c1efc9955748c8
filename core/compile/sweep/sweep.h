#pragma once

#include "core/compile/sweep/cuts.h"

#include <cmath>

namespace oddscope::compiler {

/// The sweep walks the features depth first with a vector over the current cut, stops at each prefix that is settled,
/// and leaves the last features to a Tail. It suits many features on a narrow graph.
struct SweepPlan {
    ChainShape shape;
    std::vector<bool> usesRatios; ///< by level
    int tailLevel = 0;
    bool intervals = false;   ///< the kind of tail
    double cost = HUGE_VAL;   ///< in nanoseconds of one core; infinite where the method cannot work
    double intervalNodes = 0; ///< an estimate, which is far too high where features have equal tables
    double mostIntervalNodes = HUGE_VAL;
};

/// Searches for a feature order, for a time in proportion to the lowest cost in sight, which starts at `rivalCost`.
/// It spends at most about `mostEffort` nanoseconds.
SweepPlan planSweep(const Problem& problem, const Numbers<double>& numbers, double rivalCost, double mostEffort,
                    Workers& workers, const Control& control);

/// Over the problem's features, in the plan's order. Impossible instances get any decision.
template <typename Number>
Diagram compileBySweep(const Problem& problem, const Numbers<Number>& numbers, const SweepPlan& plan, Workers& workers,
                       const Control& control);

} // namespace oddscope::compiler
