#include "core/base/control.h"
#include "core/base/random.h"
#include "core/base/workers.h"
#include "core/compile/sweep/chain.h"
#include "core/compile/sweep/estimate.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace oddscope::compiler {
namespace {

// Costs and efforts are in nanoseconds of one core, by the cost model.

/// The search for an order may take this share of the cheapest compile in sight.
constexpr double shareForSearch = 0.25;
/// One estimate may spend these shares of that compile on building a chain and on sampling it, and this much anyway.
constexpr double shareForBuilding = 0.05;
constexpr double shareForSampling = 0.1;
constexpr double leastBuilding = 2e6;
constexpr double leastSampling = 1e7;
/// No single chain may take more than this share of the whole search.
constexpr double mostShareOfOneChain = 0.25;
/// Finding an order's cuts costs this much for each feature.
constexpr double effortPerFeature = 2e4;

/// What a bit of width costs a greedy order, in bits of influence. The first is usually the best.
constexpr std::array costsOfABit = {2.0, 8.0, 0.7, 4.0, 1.2, 0.3};
constexpr double narrowestFirst = 64;
/// Keeps the logarithm of an influence finite.
constexpr double leastInfluence = 1e-9;
/// An order by influence gives a smaller diagram, so it is taken even if its compile is this much dearer.
constexpr double leewayForInfluence = 1.5;
/// Intervals start "near the top" if they start within this share of the features.
constexpr double topShare = 0.25;

/// A climb takes a step only for a gain that is unlikely to be the noise of sampling.
constexpr double leastGainOfAStep = 0.98;
constexpr int idleStepsPerFeature = 6;
constexpr int longestMovedRun = 5;
constexpr std::size_t ordersPerStep = 4;
constexpr int stepsPerSample = 4;
/// An order is chosen from up to so many, as long as that leaves time for this many steps.
constexpr double mostTries = 16;
constexpr double fewestSteps = 16;
/// A climb that may take longer than this uses samples that are so many times larger.
constexpr double longClimb = 1e9;
constexpr std::size_t sampleGrowth = 4;

/// Takes next the feature with the best trade of influence against the width of the cut after it. Influential
/// features first settle prefixes early; narrow cuts make each step cheap and its bounds tight.
std::optional<ChainShape> greedyShape(const Problem& problem, const std::vector<double>& influence, double costOfBit,
                                      const Control& control) {
    const auto gain = [&](int feature) { return std::log2(influence[feature] + leastInfluence); };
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
    const int length = std::min(size - 1, random.chance(0.5) ? 1 : 1 + random.below(longestMovedRun));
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
        if (std::isinf(best_.plan.cost)) {
            return {};
        }
        // Even a cheap sweep is worth an order by influence, for that gives the smaller diagram.
        const std::vector<double> influence = measureInfluence(problem_, numbers_, *narrow, control_);
        if (best_.plan.intervals && best_.plan.tailLevel < topShare * problem_.featureCount()) {
            // Intervals from near the top cost as much as the diagram's size, which no wider order can undercut.
            keepIfBetter(estimate(greedyShape(problem_, influence, narrowestFirst, control_).value_or(*narrow)),
                         leewayForInfluence);
            return std::move(best_.plan);
        }
        for (const double costOfBit : costsOfABit) {
            if (const auto shape = greedyShape(problem_, influence, costOfBit, control_)) {
                keepIfBetter(estimate(*shape), costOfBit == costsOfABit.front() ? leewayForInfluence : 1);
            }
            if (allowance() <= 0) {
                break;
            }
        }
        // Climbing gains a factor of ten or so, which cannot save a plan that takes days.
        if (constexpr double aDay = 1e14; best_.plan.cost < aDay) {
            climb(workers);
        }
        return std::move(best_.plan);
    }

private:
    double allowance() const {
        return std::min(mostEffort_, shareForSearch * std::min(rivalCost_, best_.plan.cost)) - spent_;
    }

    Estimate estimate(const ChainShape& shape) const {
        const double building =
            std::min(shareForBuilding * std::min(rivalCost_, best_.plan.cost), mostShareOfOneChain * mostEffort_) +
            leastBuilding;
        // On wide cuts the sample alone could take longer than the rival's whole compile.
        const double sampling = shareForSampling * rivalCost_ + leastSampling;
        return estimateSweep(problem_, numbers_, shape, {samples_, building, sampling, sampleSeed_}, control_);
    }

    double effortOfCuts() const { return effortPerFeature * static_cast<double>(problem_.featureCount()); }

    bool keepIfBetter(Estimate found, double leeway = 1) {
        spent_ += found.effort + effortOfCuts();
        const bool better = found.plan.cost < leeway * best_.plan.cost;
        if (better) {
            best_ = std::move(found);
        }
        return better;
    }

    /// Most changes of an order only widen its cuts. So of several, only the one that looks best is estimated.
    Estimate tryNeighbour(int tries, std::uint64_t seed) const {
        Random random(seed);
        std::optional<ChainShape> chosen;
        double least = HUGE_VAL;
        for (int tried = 0; tried < tries; ++tried) {
            auto shape = shapeOfOrder(problem_, perturbed(best_.plan.shape.order, random), control_);
            if (const double work = shape ? roughWork(problem_, *shape, best_) : HUGE_VAL; work < least) {
                least = work;
                chosen = std::move(shape);
            }
        }
        Estimate found = chosen ? estimate(*chosen) : Estimate();
        found.effort += (tries - 1) * effortOfCuts();
        return found;
    }

    /// Hill climbing. It would keep whichever estimate came out luckily low, so the best order is estimated anew from
    /// time to time, and a long search takes larger samples.
    void climb(Workers& workers) {
        Random random(1);
        std::array<Estimate, ordersPerStep> found;
        const int patience = idleStepsPerFeature * problem_.featureCount();
        const bool isLong = allowance() > longClimb;
        const auto tries =
            static_cast<int>(std::clamp(allowance() / (fewestSteps * ordersPerStep * effortOfCuts()), 1.0, mostTries));
        samples_ *= isLong ? sampleGrowth : 1;
        for (int step = 0, idle = 0; allowance() > 0 && idle < patience && problem_.featureCount() > 2; ++idle) {
            if (step++ % stepsPerSample == 0 && (isLong || step > 1)) {
                sampleSeed_ = random.next();
                keepIfBetter(estimate(best_.plan.shape), HUGE_VAL);
            }
            const std::uint64_t seed = random.next();
            workers.run(found.size(),
                        [&](std::size_t at, int /*worker*/) { found[at] = tryNeighbour(tries, seed + at); });
            for (Estimate& candidate : found) {
                idle = keepIfBetter(std::move(candidate), leastGainOfAStep) ? 0 : idle;
            }
        }
    }

    const Problem& problem_;
    const Numbers<double>& numbers_;
    double rivalCost_;
    double mostEffort_;
    const Control& control_;
    std::size_t samples_ = EstimateBudget().samples;
    std::uint64_t sampleSeed_ = EstimateBudget().seed;
    double spent_ = 0;
    Estimate best_;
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
