#pragma once

#include "core/search/scorer.h"
#include "core/search/verify/pair_region.h"

namespace oddscope::search {

/// Moves a pair of instances until the border between two decisions runs between them. It first makes their odds differ
/// in the right direction, and then shifts both with the features that they share. What it finds is real; finding
/// nothing proves nothing.
class PairClimb {
public:
    /// The ways are those to the decisions that the first and the second instance should get. All arguments must
    /// outlive it.
    PairClimb(const ScoreModel& model, const Scorer& scorer, const std::vector<Link>& links, const Way& firstWay,
              const Way& secondWay, Effort& effort);

    /// Both instances begin at `start`, which is whole. The result's second decision is lower than its first.
    std::optional<InstancePair> run(const Instance& start) const;

private:
    struct Side {
        Instance instance;
        Scorer::Scores scores;
    };
    using Pair = std::array<Side, 2>;

    struct Move {
        int feature = 0;
        std::array<int, 2> states{}; ///< by side
        double loss = 0;
        double tilt = 0; ///< how far it moves the first side's margin against the second's
    };

    /// By side: the duel against the other side's decision, and then the closest of the rest.
    using Watched = std::array<std::vector<const Duel*>, 2>;

    Watched watchedFor(const Pair& pair) const;
    /// `marginOf` takes a side and the place of a duel among its watched ones.
    template <typename MarginOf>
    static double lossOf(const Watched& watched, const MarginOf& marginOf);
    static double lossOf(const Watched& watched, const Pair& pair);
    /// By how much the first side is further from the border than the second.
    static double imbalanceOf(const Watched& watched, const Pair& pair);
    /// The best first.
    std::vector<Move> movesFrom(const Pair& pair, const Watched& watched) const;
    /// Two moves that together put the border in the middle, which is finer than one move can.
    static std::vector<Move> balancingMoves(std::vector<Move> moves, double imbalance);
    /// Makes the moves if that brings the pair closer.
    bool tryMoves(Pair& pair, const Watched& watched, std::span<const Move> moves) const;

    const ScoreModel& model_;
    const Scorer& scorer_;
    const std::vector<Link>& links_;
    Watched duels_; ///< all of them
    Effort& effort_;
};

} // namespace oddscope::search
