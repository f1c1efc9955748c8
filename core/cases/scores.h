#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace oddscope {

/// Counts of decisions, and the confusion matrix of the labelled cases.
struct Tally {
    std::map<int, std::int64_t> decisions;                 ///< `impossible` too
    std::map<std::pair<int, int>, std::int64_t> confusion; ///< by the right decision and the one made
    std::int64_t labelled = 0;
    std::int64_t right = 0;

    void add(int decision, std::optional<int> truth);
    /// An impossible case counts as wrong.
    std::optional<double> accuracy() const;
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

struct RocCurve {
    std::vector<RocPoint> points; ///< by falling threshold; their ranges cover 0 to 1
    std::optional<double> area;   ///< nothing unless there are both positive and negative cases

    const RocPoint& at(double threshold) const;
    /// Of several, the one nearest to 0.5.
    const RocPoint& mostAccurate() const;
    const RocPoint& nearest(double falsePositiveRate, double truePositiveRate) const;
};

/// There must be a case.
RocCurve rocCurve(std::vector<ScoredCase> cases);

} // namespace oddscope
