#pragma once

#include "core/explain/partial.h"
#include "core/network/decision_rule.h"

#include <cmath>

namespace oddscope::search {

/// The *lead* of the challengers is the logarithm of the sum of their scores, less that of the holders'. They win if
/// it exceeds `needed`. With a score of zero they have no lead at all, so only possible instances win a duel.
struct Duel {
    std::vector<int> challengers; ///< joint class states
    std::vector<int> holders;
    double needed = 0;

    bool isPlain() const { return challengers.size() == 1 && holders.size() == 1; }
};

/// Stands for the lead over a score of zero. It is finite, so that a challenger's own zero still cancels it.
inline constexpr double boundlessLead = 1e12;

/// From the logarithms of two scores.
inline double leadOf(double challenger, double holder) {
    return challenger == -HUGE_VAL ? -HUGE_VAL : holder == -HUGE_VAL ? boundlessLead : challenger - holder;
}
/// The logarithm of a sum, from those of its terms.
double logSum(double a, double b);

/// Duels that must all be won.
using Way = std::vector<Duel>;

/// The decisions that a search looks for, and the ways to reach one.
struct Goal {
    Goal(const DecisionRule& rule, const DecisionFilter& filter);

    bool accepts(int decision) const { return decision != impossible && wanted[decision]; }
    /// Whether each way is one duel of two class states.
    bool isPlain() const;

    std::vector<bool> wanted; ///< by decision
    std::vector<Way> ways;
};

} // namespace oddscope::search
