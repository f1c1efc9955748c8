#pragma once

#include "core/compile/sweep/sweep.h"
#include "core/compile/table/table.h"

namespace oddscope::compiler {

/// The best way found for each method; the cheaper one runs.
struct Plan {
    TablePlan table;
    SweepPlan sweep;

    bool usesSweep() const { return sweep.cost < table.cost; }
    /// In nanoseconds of one core, by a model rather than a clock.
    double cost() const { return std::min(sweep.cost, table.cost); }
};

/// Spends on the search in proportion to the cost in sight, and at most about `mostEffort` nanoseconds per method.
Plan makePlan(const Network& network, const Classifier& classifier, const Problem& problem, double mostEffort,
              int threads, const Control& control);

/// A plan that was made for other numbers, fitted to these; nothing where they call for a new search.
std::optional<Plan> adaptedPlan(const Network& network, const Classifier& classifier, const Problem& problem, Plan plan,
                                const Control& control);

/// Throws LimitError for a plan that would take hours or outgrow the memory. Intervals get a short trial instead,
/// since their estimate may be far too high.
void requireFeasible(Plan& plan, const Control& control);

/// The decisions over the problem's features. Impossible instances get any decision.
Diagram runPlan(const Network& network, const Classifier& classifier, const Problem& problem, const Plan& plan,
                int threads, const Control& control);

} // namespace oddscope::compiler
