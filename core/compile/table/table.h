#pragma once

#include "core/compile/problem.h"
#include "core/diagram/diagram.h"

#include <cmath>

namespace oddscope::compiler {

/// The table method scores every instance with one tree of tensor products. It suits few features on a wide graph,
/// where the work is matrix products and the order of those products is everything.
struct TablePlan {
    Tree tree;   ///< over the problem's factors, then the class weights
    Axes sliced; ///< features that are fixed to each state in turn, the first slowest, to keep the tensors small
    double cost = HUGE_VAL; ///< in nanoseconds of one core; infinite where the method cannot work
    double bytes = 0;
};

/// What no tree can go below.
double leastTableCost(const Problem& problem);

TablePlan quickTablePlan(const Problem& problem, const Control& control);

/// Searches for a better tree, for a time in proportion to the lowest cost in sight, which starts at `rivalCost`.
/// It spends at most about `mostEffort` nanoseconds.
TablePlan improvedTablePlan(const Problem& problem, TablePlan plan, double rivalCost, double mostEffort,
                            Workers& workers, const Control& control);

/// Over the problem's features, the most influential on top. Impossible instances get any decision.
template <typename Number>
Diagram compileByTable(const Problem& problem, const Numbers<Number>& numbers, const TablePlan& plan, Workers& workers,
                       const Control& control);

} // namespace oddscope::compiler
