#include "core/search/change_search.h"

namespace oddscope::search {

ChangeSearch::ChangeSearch(Adversary& adversary, ChangeProblem problem, double least)
    : adversary_(adversary), problem_(std::move(problem)), wholeCosts_(problem_.region.hasWholeCosts()),
      least_(std::max(least, problem_.region.leastCost())) {}

Region ChangeSearch::within(double budget) const {
    Region region = problem_.region;
    region.budget = std::min(region.budget, budget);
    return region;
}

/// Sums of the same costs in another order may differ in their last digits, and count as equal.
double ChangeSearch::justBelowBest() const {
    constexpr double sameCost = 1 - 1e-9;
    return wholeCosts_ ? most_ - 1 : most_ * sameCost;
}

void ChangeSearch::raiseLeast(double least) {
    least_ = std::max(least_, wholeCosts_ ? std::ceil(least - 1e-9) : least);
    least_ = std::min(problem_.region.affords(least_) ? least_ : HUGE_VAL, most_);
}

void ChangeSearch::offer(DecidedInstance found, Effort& effort) {
    const auto keep = [this](const DecidedInstance& change) {
        if (const double cost = problem_.region.costOf(change.instance);
            cost <= most_ && problem_.region.affords(cost)) {
            most_ = cost;
            best_ = change;
        }
    };
    keep(found);
    const Climber climber(adversary_.model(), adversary_.scorer(), problem_.goal, effort);
    keep(climber.drawnBack(std::move(found), problem_.home, problem_.region));
}

void ChangeSearch::guess(Effort& effort) {
    if (Instance from = problem_.home; !guessed_ && problem_.region.affords(least_)) {
        if (auto found = adversary_.climb(problem_.region, problem_.goal, from, effort)) {
            offer(std::move(*found), effort);
        }
    }
    guessed_ = true;
}

void ChangeSearch::tryLeast(Effort& effort) {
    if (auto found = adversary_.find(within(least_), problem_.goal, problem_.home, effort)) {
        offer(std::move(*found), effort);
    } else {
        raiseLeast(least_ + 1);
    }
}

void ChangeSearch::tryBelowBest(Effort& effort) {
    if (auto found = adversary_.find(within(justBelowBest()), problem_.goal, problem_.home, effort)) {
        offer(std::move(*found), effort);
    } else {
        least_ = most_;
    }
}

void ChangeSearch::advance(Effort& effort) {
    guess(effort);
    raiseLeast(least_);
    if (!best_ && !isSettled()) {
        // Where the whole region is too much to search, its cheapest instances may still be ruled out.
        if (!effort.within(effort.left() / 2, [&] { tryBelowBest(effort); })) {
            while (wholeCosts_ && !best_ && !isSettled()) {
                tryLeast(effort);
            }
        }
    }
    if (best_ && !isSettled() && (!wholeCosts_ || least_ < justBelowBest())) {
        raiseLeast(adversary_.leastCost(within(justBelowBest()), problem_.goal, effort));
    }
    effort.within(effort.left() / 2, [&] {
        while (wholeCosts_ && least_ < justBelowBest() && !isSettled()) {
            tryLeast(effort);
        }
    });
    while (!isSettled()) {
        tryBelowBest(effort);
    }
}

} // namespace oddscope::search
