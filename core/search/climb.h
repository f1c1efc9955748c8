#pragma once

#include "core/reasoner/answer.h"
#include "core/search/region.h"
#include "core/search/scorer.h"

namespace oddscope::search {

/// Hill climbing over whole instances, by the effects of single changes. What it finds is real; finding nothing proves
/// nothing.
class Climber {
public:
    /// All four must outlive it.
    Climber(const ScoreModel& model, const Scorer& scorer, const Goal& goal, Effort& effort)
        : model_(model), scorer_(scorer), goal_(goal), effort_(effort) {}

    /// Moves `instance` within the region towards winning the duels of `way`, by the changes that gain most for their
    /// cost. Returns the decision if it has reached the goal.
    std::optional<int> climb(const Way& way, const Region& region, Instance& instance) const;

    /// Gives `found`, which meets the goal, as many states of `home` as it can take and still meet it.
    DecidedInstance drawnBack(DecidedInstance found, const Instance& home, const Region& region) const;

    /// The goal's ways, those that `instance` comes closest to first.
    std::vector<const Way*> nearestWays(const Instance& instance) const;

private:
    struct Move {
        int feature = 0;
        int state = 0;
        double worth = 0; ///< the greater the better
        double gain = 0;
    };

    std::vector<const Duel*> closestDuels(const Way& way, const Scorer::Scores& scores) const;
    std::vector<Move> movesUp(const Way& way, const Region& region, const Instance& instance,
                              const Scorer::Scores& scores) const;
    std::vector<Move> movesBack(const Instance& instance, const Scorer::Scores& scores, const Instance& home,
                                const Region& region) const;

    const ScoreModel& model_;
    const Scorer& scorer_;
    const Goal& goal_;
    Effort& effort_;
};

} // namespace oddscope::search
