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

/// The sizes of a tree's products with some features fixed. A product runs again whenever the last of those that it
/// has, or an earlier one, changes its state.
class Slicing {
public:
    Slicing(const Problem& problem, const Tree& tree) : problem_(&problem), tree_(&tree) {
        for (int node = 0; node < std::ssize(tree.nodes); ++node) {
            sizes_.push_back(
                {volume(tree.nodes[node].axes, problem.extents), multiplicationsOf(tree, node, problem.extents)});
        }
    }

    const Axes& sliced() const { return sliced_; }
    double entries(int node) const { return sizes_[node].entries; }
    int largest() const {
        return static_cast<int>(std::ranges::max_element(sizes_, {}, &Size::entries) - sizes_.begin());
    }

    Slicing with(int feature) const {
        Slicing next = *this;
        next.sliced_.push_back(feature);
        const double slices = volume(next.sliced_, problem_->extents);
        const double states = problem_->extents[feature];
        for (std::size_t node = 0; node < sizes_.size(); ++node) {
            if (contains(tree_->nodes[node].axes, feature)) {
                next.sizes_[node] = {sizes_[node].entries / states, sizes_[node].multiplications / states, slices};
            }
        }
        return next;
    }

    double cost() const {
        double total = leastTableCost(*problem_);
        for (int node = 0; node < std::ssize(sizes_); ++node) {
            if (const Tree::Node& product = tree_->nodes[node]; product.left >= 0) {
                total +=
                    sizes_[node].runs * productCost(sizes_[node].multiplications,
                                                    entries(node) + entries(product.left) + entries(product.right));
            }
        }
        return total;
    }

    double bytes() const {
        double total = volume(problem_->features, problem_->extents) * sizeof(std::uint16_t);
        for (const Size& size : sizes_) {
            total += size.entries * sizeof(double);
        }
        return total;
    }

private:
    struct Size {
        double entries = 0;
        double multiplications = 0;
        double runs = 1;
    };

    const Problem* problem_;
    const Tree* tree_;
    Axes sliced_;
    std::vector<Size> sizes_; ///< by node
};

void keepCheaper(TablePlan& best, TablePlan candidate) {
    if (candidate.cost < best.cost) {
        best = std::move(candidate);
    }
}

TablePlan withSlices(const Problem& problem, Tree tree, const Control& control) {
    Slicing slicing(problem, tree);
    for (int largest = slicing.largest(); slicing.entries(largest) > tensorThatFitsTheCache;
         largest = slicing.largest()) {
        std::optional<Slicing> best;
        double bestCost = HUGE_VAL;
        for (const int axis : without(tree.nodes[largest].axes, slicing.sliced())) {
            if (contains(problem.features, axis)) {
                Slicing candidate = slicing.with(axis);
                if (const double cost = candidate.cost(); cost < bestCost) {
                    best = std::move(candidate);
                    bestCost = cost;
                }
                control.check();
            }
        }
        if (!best || (slicing.entries(largest) <= tensorThatMustBeSliced && bestCost > 1.05 * slicing.cost())) {
            break;
        }
        slicing = std::move(*best);
    }
    TablePlan plan{{}, slicing.sliced(), slicing.cost(), slicing.bytes()};
    plan.tree = std::move(tree);
    return plan;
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
    // The search may take these shares of the compile: the first as long as each round saves a quarter.
    constexpr double shareWhileGaining = 0.4;
    constexpr double shareOtherwise = 0.12;
    // Each round doubles, so that the search stops soon after the cost in sight no longer pays for it.
    std::array<Tree, 2> found;
    double spent = 0;
    double costBefore = HUGE_VAL;
    std::uint64_t seed = 0;
    for (double effort = 1e6; !plan.tree.nodes.empty(); effort *= 2) {
        spent += effort * found.size();
        const double share = plan.cost < 0.75 * costBefore ? shareWhileGaining : shareOtherwise;
        if (spent > std::min(mostEffort, share * (std::min(plan.cost, rivalCost) - leastTableCost(problem)))) {
            break;
        }
        workers.run(found.size(), [&](std::size_t attempt, int /*worker*/) {
            found[attempt] = annealed(plan.tree, problem.extents, effort / annealingMoveCost, seed + attempt, control);
        });
        seed += found.size();
        costBefore = plan.cost;
        for (Tree& tree : found) {
            keepCheaper(plan, withSlices(problem, std::move(tree), control));
        }
    }
    return plan;
}

} // namespace oddscope::compiler
