#include "core/compile/sweep/estimate.h"

#include "core/base/control.h"
#include "core/base/random.h"
#include "core/compile/sweep/bounds.h"

#include <algorithm>
#include <utility>

namespace oddscope::compiler {
namespace {

// Nanoseconds, fitted to profiles of the benchmark.
constexpr double costOfVisit = 20;
constexpr double costOfNode = 200;

double lookupCost(double intervals) {
    return intervals < 32768 ? 30 : 150;
}

/// Per multiplication of vector code whose operands hold this many numbers: cache decides.
double multiplicationCost(double entries) {
    return entries <= 4096 ? 0.04 : (entries <= 65536 ? 0.08 : 0.2);
}

double advanceCost(const Chain<double>::Step& step) {
    const auto weights = static_cast<double>(step.weights.size());
    return costOfVisit + 5.0 * static_cast<double>(step.states) + 2 * weights * multiplicationCost(4 * weights) +
           (step.inPlace ? 0 : 0.3 * static_cast<double>(step.sources.size()));
}

double settleCost(const Problem& problem, std::size_t size, bool usesRatios) {
    if (problem.bySign) {
        return usesRatios ? 10 + 0.1 * static_cast<double>(size * padded(size)) : 0;
    }
    return 4.0 * static_cast<double>(problem.scoreCount()) + (usesRatios ? 2.0 * static_cast<double>(size) : 0);
}

struct Survey {
    std::vector<double> prefixes{1};  ///< unsettled ones, by level
    std::vector<double> costAbove{0}; ///< of sweeping down to each level
    std::vector<bool> usesRatios{false};
    double effort = 0;
};

/// Stops short of a level that would pass the budget.
Survey survey(const Problem& problem, const Chain<double>& chain, const Bounds<double>& bounds,
              const EstimateBudget& budget, const Control& control) {
    constexpr std::size_t mostEntries = 1 << 19;
    Survey result;
    Random random(budget.seed);
    Buffer<double> vectors = chain.start();
    Buffer<double> kept;
    std::vector<std::size_t> open; // the unsettled children, as parent * states + state
    for (int level = 0; level < chain.length(); ++level) {
        const auto& step = chain.step(level);
        const std::size_t width = padded(chain.size(level));
        const std::size_t parents = vectors.size() / width;
        if (result.effort + 2 * static_cast<double>(parents) * advanceCost(step) > budget.sampling) {
            break;
        }
        auto children = chain.roomFor(level);
        std::size_t settledByRatios = 0;
        open.clear();
        for (std::size_t parent = 0; parent < parents; ++parent) {
            chain.advance(level, vectors.data() + parent * width, children);
            for (std::size_t state = 0; state < step.states; ++state) {
                const double* child = children.vectors.data() + state * step.width;
                if (bounds.settle(level + 1, child, children.signs[state]) == unsettled) {
                    open.push_back(parent * step.states + state);
                } else if (!problem.bySign || children.signs[state] == (somePositive | someNegative)) {
                    ++settledByRatios;
                }
            }
        }
        // One is drawn from each run of neighbours. Drawn freely, all would soon descend from a few prefixes.
        const std::size_t survivors = open.size();
        const std::size_t samples =
            std::min(survivors, std::clamp(mostEntries / step.width, budget.samples / 16, budget.samples));
        kept.resize(samples * step.width);
        for (std::size_t slot = 0, advanced = SIZE_MAX; slot < samples; ++slot) {
            const std::size_t drawn = open[(slot * survivors + random.next() % survivors) / samples];
            if (std::exchange(advanced, drawn / step.states) != drawn / step.states) {
                chain.advance(level, vectors.data() + advanced * width, children);
            }
            std::copy_n(children.vectors.data() + drawn % step.states * step.width, step.width,
                        kept.data() + slot * step.width);
        }
        std::swap(vectors, kept);
        control.check();

        // Where the whole sample has settled, some prefixes that it missed may not have.
        const double prefixes = result.prefixes.back();
        const bool sawAll = prefixes <= static_cast<double>(parents);
        const double branching =
            parents == 0 ? 1
                         : std::max(static_cast<double>(survivors), sawAll ? 0 : 0.5) / static_cast<double>(parents);
        const bool usesRatios =
            bounds.hasRatios(level + 1) && (settledByRatios * 32 >= survivors || chain.size(level + 1) <= 8);
        const double visit = advanceCost(step) +
                             static_cast<double>(step.states) * settleCost(problem, chain.size(level + 1), usesRatios);
        result.prefixes.push_back(std::min(prefixes * branching, 1e100));
        result.costAbove.push_back(result.costAbove.back() + prefixes * visit);
        result.usesRatios.push_back(usesRatios);
        result.effort += 2 * static_cast<double>(parents) * visit;
    }
    return result;
}

void chooseMatrixTail(const Problem& problem, const Chain<double>& chain, const Survey& found, SweepPlan& plan) {
    const double mostColumns = problem.bySign ? 1024 : 256;
    double setUp = 0;
    for (int level = chain.length(); level >= 0; --level) {
        const double columns = chain.instancesBetween(level, chain.length());
        const double entries = std::max(columns, problem.bySign ? 32.0 : 8.0) * static_cast<double>(chain.size(level));
        setUp += level < chain.length() ? columns * static_cast<double>(chain.step(level).sources.size()) : 0;
        if (columns > mostColumns) {
            return;
        }
        const double perColumn = problem.bySign ? 0.1 : 4 + 0.1 * static_cast<double>(problem.scoreCount());
        const double resolve = costOfVisit + entries * multiplicationCost(entries) + columns * perColumn;
        if (const double cost = found.costAbove[level] + setUp + found.prefixes[level] * resolve; cost < plan.cost) {
            plan.cost = cost;
            plan.tailLevel = level;
        }
    }
}

void considerIntervals(const Chain<double>& chain, const Survey& found, SweepPlan& plan) {
    constexpr double mostStageInstances = 4096;
    double best = plan.cost;
    double below = 0;
    double nodes = 0;
    double lookup = lookupCost(0);
    for (int level = chain.length() - 1, next = chain.length(); level >= 0; --level) {
        const double instances = chain.instancesBetween(level, next);
        if (instances > mostStageInstances || instances * static_cast<double>(chain.step(level).sources.size()) > 1e7) {
            return;
        }
        if (chain.size(level) > 2) {
            continue;
        }
        const double distinct = std::min(found.prefixes[level], chain.instancesBetween(level, chain.length()));
        below += distinct * instances * (lookup + costOfNode / 2);
        lookup = lookupCost(distinct);
        nodes += distinct * (instances - 1);
        next = level;
        // The higher the better at a like cost: intervals also merge what the estimate cannot see to be equal.
        const double cost = found.costAbove[level] + found.prefixes[level] * lookup + below;
        const bool coversMost = 2 * level < chain.length();
        if (cost < (coversMost ? 3 * best + 1e6 : best)) {
            best = std::min(best, cost);
            plan.cost = cost;
            plan.tailLevel = level;
            plan.intervals = true;
            plan.intervalNodes = nodes;
        }
    }
}

} // namespace

Estimate estimateSweep(const Problem& problem, const Numbers<double>& numbers, const ChainShape& shape,
                       const EstimateBudget& budget, const Control& control) {
    const double building = chainCost(problem, shape, control);
    if (std::isinf(building) || building > budget.building) {
        return {.effort = 2e4 * static_cast<double>(shape.order.size())};
    }
    const Chain<double> chain(problem, numbers, shape, control);
    const Bounds<double> bounds(problem, numbers, shape, chain, control);
    Survey found = survey(problem, chain, bounds, budget, control);
    const double effort = building + bounds.setUpCost() + found.effort;
    if (std::ssize(found.prefixes) <= chain.length()) {
        return {.effort = effort};
    }

    SweepPlan plan{shape, std::move(found.usesRatios)};
    chooseMatrixTail(problem, chain, found, plan);
    if (problem.bySign) {
        considerIntervals(chain, found, plan);
    }
    plan.cost += building + bounds.setUpCost();
    return {std::move(plan), effort, std::move(found.prefixes)};
}

double roughWork(const Problem& problem, const ChainShape& shape, const Estimate& similar) {
    constexpr double entriesWorthAVisit = 100;
    double work = 0;
    for (int level = 0; level <= similar.plan.tailLevel && level < problem.featureCount(); ++level) {
        const double entries = volume(united(shape.cuts[level], shape.cuts[level + 1]), problem.extents);
        work += similar.prefixes[level] * (entriesWorthAVisit + entries);
    }
    return work;
}

} // namespace oddscope::compiler
