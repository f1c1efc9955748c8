#pragma once

#include "core/compile/sweep/sweep.h"

namespace oddscope::compiler {

struct Estimate {
    SweepPlan plan;
    double effort = 0;            ///< nanoseconds that the estimate itself took, by the cost model
    std::vector<double> prefixes; ///< the unsettled ones, by level
};

/// What an estimate may spend. Efforts are in nanoseconds, by the cost model.
struct EstimateBudget {
    std::size_t samples = 256; ///< wide cuts get fewer, down to a sixteenth
    double building = HUGE_VAL;
    double sampling = HUGE_VAL;
    std::uint64_t seed = 1;
};

/// The best tail for an order, and what the sweep would cost. It follows a sample of random unsettled prefixes down
/// the levels and scales up the share that survives each one, as in Knuth's estimate of a search tree. Past its budget
/// it gives up, with an infinite cost.
Estimate estimateSweep(const Problem& problem, const Numbers<double>& numbers, const ChainShape& shape,
                       const EstimateBudget& budget, const Control& control);

/// Ranks orders with no arithmetic on the tables: the work of sweeping this shape, if it left as many prefixes
/// unsettled as a similar one does. That one's cost must be finite.
double roughWork(const Problem& problem, const ChainShape& shape, const Estimate& similar);

/// By feature: how far a change of its state moves the log-odds of the two leading classes, on average over random
/// instances. Unlike a marginal measure it sees features that matter only by explaining others away.
std::vector<double> measureInfluence(const Problem& problem, const Numbers<double>& numbers, const ChainShape& shape,
                                     const Control& control);

} // namespace oddscope::compiler
