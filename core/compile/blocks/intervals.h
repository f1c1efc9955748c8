#pragma once

#include "core/compile/blocks/block_table.h"
#include "core/diagram/diagram.h"
#include "core/network/decision_rule.h"

#include <array>
#include <map>

namespace oddscope {

/// Section 4 of Shih, Choi and Darwiche (2019), for two decisions and a splitter H with two states. An instance v of
/// the remaining features gets the favoured decision iff a0 P(v | H = 0) + a1 P(v | H = 1) >= 0.

/// Stands for a ratio whose denominator is zero. No other ratio comes near it.
const Scaled& infiniteRatio();
/// The two must not both be zero.
Scaled ratioOf(const Scaled& numerator, const Scaled& denominator);
/// With infiniteRatio() as infinity.
double ratioToDouble(const Scaled& ratio);

/// The classifier's rule, as the line through the origin that divides the instances' likelihoods.
class LinearRule {
public:
    /// The classifier must have two decisions.
    LinearRule(const Network& network, const Classifier& classifier) : rule_(network, classifier) {}

    /// The decision that wins a tie.
    int favoured() const { return rule_.balance().favoured; }

    /// Which way a state of H pulls, as the sign of its a_h. A state with probability zero is absent.
    enum class Pull { Absent, For, Against };

    /// All that tells a subclassifier from those that are similar to it.
    struct Stance {
        std::array<Pull, 2> pulls{};
        /// Definition 4's sigma: the state that pulls for the favoured decision. There is none unless the other pulls
        /// against it, for then all possible instances get one decision.
        std::optional<int> sign;
        Scaled coefficient; ///< gamma; 0 without a sign
    };
    /// `masses` has a row per class state first, and two columns.
    Stance stanceOf(const Masses& masses) const;

private:
    DecisionRule rule_;
};

/// [alpha, beta) of Theorem 2.
struct Interval {
    Scaled from;
    Scaled to = infiniteRatio();
};

/// For each decision, the least and the greatest P(v | H = 1) / P(v | H = 0) of its instances. Both ends are kept,
/// because an earlier block may turn the line round.
class Margins {
public:
    /// Takes in an instance by its two likelihoods, which are not both zero.
    void add(int decision, Scaled underFirst, Scaled underSecond);
    /// Takes in all instances of a later subclassifier; route[i][j] is P(the features between, H' = j | H = i).
    using Route = std::array<std::array<Scaled, 2>, 2>;
    void add(const Margins& later, const Route& route);

    /// Whether any instance gets this decision.
    bool has(int decision) const { return !(ranges_[decision].greatest < ranges_[decision].least); }
    Interval interval(const LinearRule::Stance& stance, int favoured) const;

private:
    struct Range {
        Scaled least = infiniteRatio();
        Scaled greatest;
    };
    std::array<Range, 2> ranges_;
};

/// The subclassifiers compiled so far at one edge between blocks.
class IntervalCache {
public:
    struct Entry {
        Node node = 0;
        Margins margins;
    };

    /// An equivalent subclassifier, by binary search; null if there is none.
    const Entry* find(const LinearRule::Stance& stance) const;
    void store(const LinearRule::Stance& stance, const Interval& interval, const Entry& entry);

private:
    static std::size_t shelfOf(const LinearRule::Stance& stance);

    /// For each pair of pulls, from the start of an interval to its end and its entry.
    std::array<std::map<Scaled, std::pair<Scaled, Entry>>, 9> shelves_;
};

} // namespace oddscope
