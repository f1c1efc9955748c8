#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace oddscope {

/// How one decision fares among the labelled cases.
struct ClassScore {
    std::int64_t cases = 0;   ///< for which it is the right one
    std::int64_t decided = 0; ///< that got it
    std::int64_t right = 0;   ///< both

    /// That of the positive decision is the sensitivity, and that of the negative one the specificity.
    std::optional<double> recall() const;
    std::optional<double> precision() const;
};

/// Counts of decisions, and the confusion matrix of the labelled cases.
struct Tally {
    std::map<int, std::int64_t> decisions;                 ///< `impossible` too
    std::map<std::pair<int, int>, std::int64_t> confusion; ///< by the right decision and the one made
    std::int64_t labelled = 0;
    std::int64_t right = 0;

    void add(int decision, std::optional<int> truth);
    /// An impossible case counts as wrong.
    std::optional<double> accuracy() const;
    /// For each decision that is right for a labelled case, or was made for one; not for `impossible`.
    std::map<int, ClassScore> byClass() const;
    /// Of several class variables with these numbers of states, how often each is right whatever the others are.
    /// There must be a labelled case.
    std::vector<double> accuracyOfEach(std::span<const int> stateCounts) const;
    /// What always guessing the commonest class would get right.
    std::optional<double> baseline() const;
    /// False too where the table has one class only, since guessing then cannot be beaten.
    bool noBetterThanGuessing() const;
};

struct ScoredCase {
    double score = 0; ///< the posterior of the positive state
    bool positive = false;
};

/// What a range of thresholds gives.
struct RocPoint {
    double highest = 0;   ///< the top of the range, which reaches down to that of the next point
    double threshold = 0; ///< a round number in the range
    double falsePositiveRate = 0;
    double truePositiveRate = 0;
    double accuracy = 0;
};

/// What each of the two errors costs. One at least must be positive.
struct ErrorCosts {
    double falsePositive = 1;
    double falseNegative = 1;

    /// The threshold with the least expected cost, if the posteriors can be trusted.
    double threshold() const { return falsePositive / (falsePositive + falseNegative); }
};

struct RocCurve {
    std::vector<RocPoint> points; ///< by falling threshold; their ranges cover 0 to 1
    std::optional<double> area;   ///< nothing unless there are both positive and negative cases
    double positiveShare = 0;     ///< of the cases

    const RocPoint& at(double threshold) const;
    /// Of several, the one nearest to 0.5.
    const RocPoint& mostAccurate() const;
    /// The mean over the cases.
    double costAt(const RocPoint& point, const ErrorCosts& costs) const;
    /// Of several, the one nearest to the costs' own threshold.
    const RocPoint& cheapest(const ErrorCosts& costs) const;
    const RocPoint& nearest(double falsePositiveRate, double truePositiveRate) const;
};

/// There must be a case.
RocCurve rocCurve(std::vector<ScoredCase> cases);

/// Whether probabilities come true as often as they say.
struct Calibration {
    struct Band {
        std::int64_t cases = 0;
        double meanScore = 0;
        double positiveShare = 0;
    };

    std::vector<Band> bands; ///< the tenths of the scale that have cases, rising
    double meanGap = 0;      ///< between a band's two numbers, over the cases: the expected calibration error
    double brierScore = 0;   ///< the mean squared distance of a score from 1 or 0
};

Calibration calibrate(std::span<const ScoredCase> cases);

} // namespace oddscope
