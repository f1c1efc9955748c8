#pragma once

#include "core/search/adversary.h"

namespace oddscope::search {

/// The changes to choose from.
struct ChangeProblem {
    Instance home; ///< where they start; what it leaves unobserved is free, and never counts as changed
    Region region; ///< the states of `home` cost nothing, and all other states of one feature cost the same
    const Goal& goal;
};

/// Looks for the cheapest changes that reach a goal: for robustness, MC explanations and recourse. It closes in from
/// both sides, so wherever the work stops, the best change is real and nothing cheaper than least() exists.
class ChangeSearch {
public:
    /// The adversary and the goal must outlive it. No change costs less than `least`.
    ChangeSearch(Adversary& adversary, ChangeProblem problem, double least = 0);

    /// Takes note of an instance of the region that meets the goal.
    void offer(DecidedInstance found, Effort& effort);
    /// Goes on until isSettled(), or throws Effort::UsedUp.
    void advance(Effort& effort);

    const ChangeProblem& problem() const { return problem_; }
    const std::optional<DecidedInstance>& best() const { return best_; }
    /// Both are infinite where no change reaches the goal; most() also while none is found.
    double least() const { return least_; }
    double most() const { return most_; }
    bool isSettled() const { return least_ >= most_; }

private:
    /// Climbing alone, for a first answer.
    void guess(Effort& effort);
    Region within(double budget) const;
    double justBelowBest() const;
    void raiseLeast(double least);
    void tryLeast(Effort& effort);
    void tryBelowBest(Effort& effort);

    Adversary& adversary_;
    ChangeProblem problem_;
    bool wholeCosts_;
    bool guessed_ = false;
    double least_;
    double most_ = HUGE_VAL;
    std::optional<DecidedInstance> best_;
};

} // namespace oddscope::search
