#include "core/base/control.h"
#include "core/base/random.h"
#include "core/base/workers.h"
#include "core/compile/sweep/chain.h"
#include "core/compile/sweep/estimate.h"

#include <array>
#include <numeric>

namespace oddscope::compiler {
namespace {

constexpr double shareForSearch = 0.25;
constexpr double narrowestFirst = 64; ///< as the cost of a bit of width

/// Takes next the feature with the best trade of influence against the width of the cut after it. Influential
/// features first settle prefixes early; narrow cuts make each step cheap and its bounds tight.
std::optional<ChainShape> greedyShape(const Problem& problem, const std::vector<double>& influence, double costOfBit,
                                      const Control& control) {
    const auto gain = [&](int feature) { return std::log2(influence[feature] + 1e-9); };
    std::vector<int> waiting(influence.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::stable_sort(waiting, std::greater(), gain);
    const double leastWidth = problem.bySign ? 1 : 0;
    CutFinder finder(problem);
    while (!waiting.empty()) {
        int best = -1;
        double bestScore = -HUGE_VAL;
        for (const int feature : waiting) {
            if (gain(feature) - costOfBit * leastWidth <= bestScore) {
                break;
            }
            if (const auto width = finder.widthAfter(feature);
                width && gain(feature) - costOfBit * *width > bestScore) {
                bestScore = gain(feature) - costOfBit * *width;
                best = feature;
            }
            control.check();
        }
        if (best < 0 || !finder.take(best)) {
            return std::nullopt;
        }
        std::erase(waiting, best);
    }
    return finder.shape();
}

/// Halves with each factor between a feature and the class.
std::vector<double> nearness(const Problem& problem) {
    std::vector<double> byFeature(problem.features.size());
    std::vector<bool> reached(problem.extents.size());
    std::vector<bool> used(problem.factors.size());
    double value = 1;
    for (Axes front = problem.classes; !front.empty(); value *= 0.5) {
        for (const int variable : std::exchange(front, {})) {
            reached[variable] = true;
        }
        for (std::size_t at = 0; at < used.size(); ++at) {
            const Problem::Factor& factor = problem.factors[at];
            if (!used[at] && std::ranges::any_of(factor.axes, [&](int axis) { return reached[axis]; })) {
                used[at] = true;
                front.insert(front.end(), factor.axes.begin(), factor.axes.end());
                if (factor.feature >= 0) {
                    byFeature[factor.feature] = value;
                }
            }
        }
    }
    return byFeature;
}

/// Moves a short run of features elsewhere, more often a short way than a long one.
std::vector<int> perturbed(std::vector<int> order, Random& random) {
    const auto size = static_cast<int>(order.size());
    const int length = std::min(size - 1, random.chance(0.5) ? 1 : 1 + random.below(5));
    const int distance = 1 + random.below(1 + random.below(size - length));
    const int first = random.below(size - length - distance + 1);
    std::rotate(order.begin() + first, order.begin() + first + (random.chance(0.5) ? length : distance),
                order.begin() + first + length + distance);
    return order;
}

class OrderSearch {
public:
    OrderSearch(const Problem& problem, const Numbers<double>& numbers, double rivalCost, double mostEffort,
                const Control& control)
        : problem_(problem), numbers_(numbers), rivalCost_(rivalCost), mostEffort_(mostEffort), control_(control) {}

    SweepPlan run(Workers& workers) && {
        const auto narrow = greedyShape(problem_, nearness(problem_), narrowestFirst, control_);
        if (!narrow) {
            return {};
        }
        keepIfBetter(estimate(*narrow));
        if (std::isinf(best_.cost)) {
            return {};
        }
        // Even a cheap sweep is worth an order by influence, for that gives the smaller diagram.
        const std::vector<double> influence = measureInfluence(problem_, numbers_, *narrow, control_);
        if (best_.intervals && 4 * best_.tailLevel < problem_.featureCount()) {
            // Intervals from near the top cost as much as the diagram's size, which no wider order can undercut.
            keepIfBetter(estimate(greedyShape(problem_, influence, narrowestFirst, control_).value_or(*narrow)), 1.5);
            return std::move(best_);
        }
        for (const double costOfBit : {2.0, 8.0, 0.7, 4.0, 1.2, 0.3}) {
            if (const auto shape = greedyShape(problem_, influence, costOfBit, control_)) {
                keepIfBetter(estimate(*shape), costOfBit == 2 ? 1.5 : 1);
            }
            if (allowance() <= 0) {
                break;
            }
        }
        // Climbing gains a factor of ten or so, which cannot save a plan that takes days.
        if (constexpr double aDay = 1e14; best_.cost < aDay) {
            climb(workers);
        }
        return std::move(best_);
    }

private:
    double allowance() const {
        return std::min(mostEffort_, shareForSearch * std::min(rivalCost_, best_.cost)) - spent_;
    }

    Estimate estimate(const ChainShape& shape) const {
        const double building = std::min({rivalCost_ / 20, best_.cost / 20, mostEffort_ / 4}) + 2e6;
        // On wide cuts the sample alone could take longer than the rival's whole compile.
        const double sampling = rivalCost_ / 10 + 1e7;
        return estimateSweep(problem_, numbers_, shape, {samples_, building, sampling}, control_);
    }

    bool keepIfBetter(Estimate found, double leeway = 1) {
        spent_ += found.effort + 2e4 * static_cast<double>(problem_.featureCount());
        const bool better = found.plan.cost < leeway * best_.cost;
        if (better) {
            best_ = std::move(found.plan);
        }
        return better;
    }

    /// Hill climbing. It would keep whichever estimate came out luckily low, so a long search takes larger samples.
    void climb(Workers& workers) {
        Random random(1);
        std::array<std::vector<int>, 4> orders;
        std::array<Estimate, 4> found;
        const int patience = 6 * problem_.featureCount();
        if (allowance() > 2e9) {
            samples_ *= 4;
            keepIfBetter(estimate(best_.shape), HUGE_VAL);
        }
        for (int idle = 0; allowance() > 0 && idle < patience && problem_.featureCount() > 2; ++idle) {
            for (std::vector<int>& order : orders) {
                order = perturbed(best_.shape.order, random);
            }
            workers.run(orders.size(), [&](std::size_t at, int /*worker*/) {
                const auto shape = shapeOfOrder(problem_, orders[at], control_);
                found[at] = shape ? estimate(*shape) : Estimate();
            });
            for (Estimate& candidate : found) {
                idle = keepIfBetter(std::move(candidate), 0.98) ? 0 : idle;
            }
        }
    }

    const Problem& problem_;
    const Numbers<double>& numbers_;
    double rivalCost_;
    double mostEffort_;
    const Control& control_;
    std::size_t samples_ = EstimateBudget().samples;
    double spent_ = 0;
    SweepPlan best_;
};

} // namespace

SweepPlan planSweep(const Problem& problem, const Numbers<double>& numbers, double rivalCost, double mostEffort,
                    Workers& workers, const Control& control) {
    if (problem.features.empty() || problem.shape({}).decisionCount < 2) {
        return {};
    }
    return OrderSearch(problem, numbers, rivalCost, mostEffort, control).run(workers);
}

} // namespace oddscope::compiler
