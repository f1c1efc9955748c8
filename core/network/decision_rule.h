#pragma once

#include "core/network/classifier.h"

#include <algorithm>

namespace oddscope {

/// A classifier's rule, with its tolerance for ties. Inference, the compilers and the search all decide through this
/// one class, so that an exact tie falls on the same side in each. A *score* is P(c, x) or P(c | x) for a joint class
/// state c.
class DecisionRule {
public:
    /// A score that reaches this share of another ties with it at least.
    static constexpr double tyingShare = 1 - tieTolerance;

    /// Two decisions as a pair of scales: an instance gets `favoured` iff the score of `favouredState` times
    /// `weightFor` is at least the sum of the other scores times `weightAgainst`. The tolerance lies in the weights,
    /// so an exact tie stays well clear of every rounding error.
    struct Balance {
        int favoured = 0;
        int favouredState = 0;
        double weightFor = 1;
        double weightAgainst = tyingShare;
    };

    /// The classifier must be valid.
    DecisionRule(const Network& network, const Classifier& classifier);

    int classStateCount() const { return classStates_; }
    int decisionCount() const { return byThreshold_ ? 2 : classStates_; }
    /// Only where there are two decisions.
    const Balance& balance() const { return balance_; }

    /// All zeros give `impossible`.
    int decide(std::span<const double> scores) const;

    /// Whether a posterior is positive under this threshold, or a score ties with the best.
    static bool reaches(double score, double level) { return score >= level * tyingShare; }
    /// The lowest threshold that `posterior` is sure not to reach.
    static double thresholdAbove(double posterior) { return posterior * (1 + 2 * tieTolerance); }

    /// Under the most-probable rule, the score of `state` must exceed this multiple of the score of `rival`.
    static constexpr double leadNeeded(std::size_t state, std::size_t rival) {
        return state < rival ? tyingShare : 1 / tyingShare;
    }
    /// The same with room to spare, for a proof from bounds that were rounded many times.
    static constexpr double safeLead(std::size_t state, std::size_t rival) {
        return state < rival ? 1 - tieTolerance / 2 : 1 + 1e-9;
    }

    /// The most-probable rule on `count` scores of any kind of number.
    template <typename ScoreOf>
    static std::size_t firstOfTheBest(std::size_t count, const ScoreOf& scoreOf) {
        auto best = scoreOf(0);
        for (std::size_t state = 1; state < count; ++state) {
            best = std::max(best, scoreOf(state));
        }
        std::size_t first = 0;
        for (best = best * tyingShare; scoreOf(first) < best;) {
            ++first;
        }
        return first;
    }

private:
    int classStates_;
    bool byThreshold_;
    double threshold_;
    Balance balance_;
};

} // namespace oddscope
