#pragma once

#include "core/explain/sampling.h"
#include "core/search/adversary.h"
#include "core/search/verify/odds_shift.h"

namespace oddscope::search {

/// In nanoseconds, for drawing an instance from the network.
inline constexpr double costOfDrawnVariable = 40;

/// Answers the question that effects, monotonicity and bias come down to: is there a pair of possible instances that
/// keeps to a link for each feature, and whose second decision is lower than its first? That is NP-hard even in naive
/// Bayes, where the other features must add up to a narrow range. So climbing, which finds most pairs at once, takes
/// turns with branch and bound, which proves that there is none. For one thread at a time.
class PairFinder {
public:
    /// `adversary` must outlive it.
    explicit PairFinder(Adversary& adversary);

    /// Nothing is a proof. Throws Effort::UsedUp rather than guess. Another call climbs from other places.
    std::optional<InstancePair> findDrop(const std::vector<Link>& links, Effort& effort);
    bool hasFoundAny() const { return !borderCases_.empty(); }

    /// Without the climbing. Nothing is a proof.
    std::optional<InstancePair> branchAndBound(const std::vector<Link>& links, Effort& effort);

private:
    std::optional<InstancePair> climbOnce(const std::vector<Link>& links, std::span<const Drop> drops, Effort& effort);
    std::vector<int> branchingOrder(const std::vector<Link>& links, Effort& effort);
    void weighFeatures(Effort& effort);
    std::optional<InstancePair> descend(PairRegion& region, std::span<const int> order, std::vector<Drop> drops,
                                        Effort& effort);
    void dropUnreachable(const PairRegion& region, std::vector<Drop>& drops, Effort& effort);
    Instance nextStart(Effort& effort);
    InstancePair tightened(InstancePair pair, Effort& effort) const;

    Adversary& adversary_;
    const ScoreModel& model_;
    OddsShift shift_;
    std::vector<Goal> goals_;     ///< by decision
    std::vector<Drop> drops_;     ///< all that the rule allows
    std::vector<double> weights_; ///< by feature: how far it can move the odds of one instance
    NetworkSampler sampler_;
    Random random_{1};
    std::vector<Instance> borderCases_; ///< of the pairs found so far; a climb from there is short
};

} // namespace oddscope::search
