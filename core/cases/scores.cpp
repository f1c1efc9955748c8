#include "core/cases/scores.h"

#include "core/learn/intervals.h"
#include "core/network/decision_rule.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

double shareOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

} // namespace

void Tally::add(int decision, std::optional<int> truth) {
    ++decisions[decision];
    if (truth) {
        ++confusion[{*truth, decision}];
        ++labelled;
        right += truth == decision ? 1 : 0;
    }
}

std::optional<double> Tally::accuracy() const {
    return labelled > 0 ? std::optional(static_cast<double>(right) / static_cast<double>(labelled)) : std::nullopt;
}

const RocPoint& RocCurve::at(double threshold) const {
    const auto reached = [&](const RocPoint& point) { return DecisionRule::reaches(point.highest, threshold); };
    return *std::prev(std::partition_point(points.begin() + 1, points.end(), reached));
}

const RocPoint& RocCurve::mostAccurate() const {
    return *std::ranges::max_element(
        points, {}, [](const RocPoint& point) { return std::pair(point.accuracy, -std::abs(point.threshold - 0.5)); });
}

const RocPoint& RocCurve::nearest(double falsePositiveRate, double truePositiveRate) const {
    return *std::ranges::min_element(points, {}, [&](const RocPoint& point) {
        return std::hypot(point.falsePositiveRate - falsePositiveRate, point.truePositiveRate - truePositiveRate);
    });
}

RocCurve rocCurve(std::vector<ScoredCase> cases) {
    std::ranges::sort(cases, std::greater(), &ScoredCase::score);
    const auto total = static_cast<double>(cases.size());
    const auto positives = static_cast<double>(std::ranges::count(cases, true, &ScoredCase::positive));
    const double negatives = total - positives;
    RocCurve curve;
    double hits = 0;
    double falseAlarms = 0;
    double area = 0;
    auto next = cases.begin();
    for (double highest = 1;; highest = next->score) {
        const double hitsBefore = hits;
        const double falseAlarmsBefore = falseAlarms;
        for (; next != cases.end() && DecisionRule::reaches(next->score, highest); ++next) {
            ++(next->positive ? hits : falseAlarms);
        }
        area += (falseAlarms - falseAlarmsBefore) * (hits + hitsBefore) / 2;
        const bool last = next == cases.end();
        curve.points.push_back(
            {highest, last ? 0 : roundNumberBetween(DecisionRule::thresholdAbove(next->score), highest),
             shareOf(falseAlarms, negatives), shareOf(hits, positives), (hits + negatives - falseAlarms) / total});
        if (last) {
            break;
        }
    }
    if (positives > 0 && negatives > 0) {
        curve.area = area / (positives * negatives);
    }
    return curve;
}

} // namespace oddscope
