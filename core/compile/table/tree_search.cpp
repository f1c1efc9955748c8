#include "core/base/control.h"
#include "core/base/workers.h"
#include "core/compile/contraction/annealing.h"
#include "core/compile/table/table.h"

#include <array>

namespace oddscope::compiler {
namespace {

constexpr double mostInstances = 0x1p32;
constexpr double tensorThatFitsTheCache = 0x1p19;
constexpr double tensorThatMustBeSliced = 0x1p23;

/// A product runs again whenever the last sliced feature that it has, or an earlier one, changes its state.
TablePlan priced(const Problem& problem, Tree tree, Axes sliced) {
    Extents extents = problem.extents;
    for (const int axis : sliced) {
        extents[axis] = 1;
    }
    TablePlan plan{std::move(tree), std::move(sliced), leastTableCost(problem),
                   volume(problem.features, problem.extents) * sizeof(std::uint16_t)};
    for (int node = 0; node < static_cast<int>(plan.tree.nodes.size()); ++node) {
        const Axes& axes = plan.tree.nodes[node].axes;
        double runs = 1;
        double slices = 1;
        for (const int axis : plan.sliced) {
            slices *= problem.extents[axis];
            runs = contains(axes, axis) ? slices : runs;
        }
        plan.cost += runs * costOf(plan.tree, node, extents);
        plan.bytes += volume(axes, extents) * sizeof(double);
    }
    return plan;
}

void keepCheaper(TablePlan& best, TablePlan candidate) {
    if (candidate.cost < best.cost) {
        best = std::move(candidate);
    }
}

TablePlan withSlices(const Problem& problem, Tree tree, const Control& control) {
    TablePlan plan = priced(problem, std::move(tree), {});
    while (true) {
        Axes largest;
        for (const Tree::Node& node : plan.tree.nodes) {
            if (Axes axes = without(node.axes, plan.sliced);
                volume(axes, problem.extents) > volume(largest, problem.extents)) {
                largest = std::move(axes);
            }
        }
        const double size = volume(largest, problem.extents);
        TablePlan best;
        for (const int axis : largest) {
            if (size > tensorThatFitsTheCache && contains(problem.features, axis)) {
                keepCheaper(best, priced(problem, plan.tree, united(plan.sliced, {axis})));
                control.check();
            }
        }
        if (best.sliced.empty() || (size <= tensorThatMustBeSliced && best.cost > 1.05 * plan.cost)) {
            return plan;
        }
        plan = std::move(best);
    }
}

} // namespace

double leastTableCost(const Problem& problem) {
    const double instances = volume(problem.features, problem.extents);
    return instances > mostInstances ? HUGE_VAL : instances * (2 + static_cast<double>(problem.scoreCount()));
}

TablePlan quickTablePlan(const Problem& problem, const Control& control) {
    if (std::isinf(leastTableCost(problem))) {
        return {};
    }
    std::vector<Axes> inputs;
    for (const Problem::Factor& factor : problem.factors) {
        inputs.push_back(factor.axes);
    }
    inputs.push_back(problem.classes);
    const Axes open = problem.bySign ? problem.features : united(problem.features, problem.classes);
    return withSlices(problem, greedyTree(inputs, open, problem.extents, control), control);
}

TablePlan improvedTablePlan(const Problem& problem, TablePlan plan, double rivalCost, double mostEffort,
                            Workers& workers, const Control& control) {
    constexpr double shareForSearch = 0.4;
    // Each round doubles, so that the search stops soon after the cost in sight no longer pays for it.
    std::array<Tree, 2> found;
    double spent = 0;
    std::uint64_t seed = 0;
    for (double effort = 1e6; !plan.tree.nodes.empty(); effort *= 2) {
        spent += effort * found.size();
        if (spent > std::min(mostEffort, shareForSearch * (std::min(plan.cost, rivalCost) - leastTableCost(problem)))) {
            break;
        }
        workers.run(found.size(), [&](std::size_t attempt, int /*worker*/) {
            found[attempt] = annealed(plan.tree, problem.extents, effort / annealingMoveCost, seed + attempt, control);
        });
        seed += found.size();
        for (Tree& tree : found) {
            keepCheaper(plan, withSlices(problem, std::move(tree), control));
        }
    }
    return plan;
}

} // namespace oddscope::compiler
