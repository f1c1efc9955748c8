#pragma once

#include "core/compile/sweep/sweep.h"

namespace oddscope::compiler {

struct Estimate {
    SweepPlan plan;
    double effort = 0; ///< nanoseconds that the estimate itself took, by the cost model
};

/// The best tail for an order, and what the sweep would cost. It follows `samples` random unsettled prefixes down
/// the levels and scales up the share that survives each one, as in Knuth's estimate of a search tree. It gives up,
/// with an infinite cost, where that would take more than `mostEffort`.
Estimate estimateSweep(const Problem& problem, const Numbers<double>& numbers, const ChainShape& shape,
                       std::size_t samples, double mostEffort, const Control& control);

/// By feature: how far a change of its state moves the log-odds of the two leading classes, on average over random
/// instances. Unlike a marginal measure it sees features that matter only by explaining others away.
std::vector<double> measureInfluence(const Problem& problem, const Numbers<double>& numbers, const ChainShape& shape,
                                     const Control& control);

} // namespace oddscope::compiler
