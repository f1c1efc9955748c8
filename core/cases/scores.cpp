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

std::optional<double> shareIfAny(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? std::optional(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

} // namespace

std::optional<double> ClassScore::recall() const {
    return shareIfAny(right, cases);
}

std::optional<double> ClassScore::precision() const {
    return shareIfAny(right, decided);
}

void Tally::add(int decision, std::optional<int> truth) {
    ++decisions[decision];
    if (truth) {
        ++confusion[{*truth, decision}];
        ++labelled;
        right += truth == decision ? 1 : 0;
    }
}

std::optional<double> Tally::accuracy() const {
    return shareIfAny(right, labelled);
}

std::vector<double> Tally::accuracyOfEach(std::span<const int> stateCounts) const {
    std::vector<double> shares(stateCounts.size());
    for (const auto& [cell, count] : confusion) {
        auto [truth, decision] = cell;
        for (std::size_t at = cell.second == impossible ? 0 : shares.size(); at-- > 0;) {
            shares[at] += truth % stateCounts[at] == decision % stateCounts[at] ? static_cast<double>(count) : 0;
            truth /= stateCounts[at];
            decision /= stateCounts[at];
        }
    }
    for (double& share : shares) {
        share /= static_cast<double>(labelled);
    }
    return shares;
}

std::map<int, ClassScore> Tally::byClass() const {
    std::map<int, ClassScore> scores;
    for (const auto& [cell, count] : confusion) {
        scores[cell.first].cases += count;
        scores[cell.second].decided += count;
        scores[cell.first].right += cell.first == cell.second ? count : 0;
    }
    scores.erase(impossible);
    return scores;
}

std::optional<double> Tally::baseline() const {
    std::int64_t most = 0;
    for (const auto& [decision, score] : byClass()) {
        most = std::max(most, score.cases);
    }
    return shareIfAny(most, labelled);
}

bool Tally::noBetterThanGuessing() const {
    const double guessing = baseline().value_or(1);
    return guessing < 1 && accuracy() <= guessing;
}

const RocPoint& RocCurve::at(double threshold) const {
    const auto reached = [&](const RocPoint& point) { return DecisionRule::reaches(point.highest, threshold); };
    return *std::prev(std::partition_point(points.begin() + 1, points.end(), reached));
}

const RocPoint& RocCurve::mostAccurate() const {
    return *std::ranges::max_element(
        points, {}, [](const RocPoint& point) { return std::pair(point.accuracy, -std::abs(point.threshold - 0.5)); });
}

double RocCurve::costAt(const RocPoint& point, const ErrorCosts& costs) const {
    return costs.falsePositive * point.falsePositiveRate * (1 - positiveShare) +
           costs.falseNegative * (1 - point.truePositiveRate) * positiveShare;
}

const RocPoint& RocCurve::cheapest(const ErrorCosts& costs) const {
    const auto cost = [&](const RocPoint& point) { return costAt(point, costs); };
    const double least = cost(std::ranges::min(points, {}, cost));
    return *std::ranges::min_element(points, {}, [&](const RocPoint& point) {
        return std::pair(!DecisionRule::reaches(least, cost(point)), std::abs(point.threshold - costs.threshold()));
    });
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
    RocCurve curve{.positiveShare = positives / total};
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

Calibration calibrate(std::span<const ScoredCase> cases) {
    constexpr int bandCount = 10;
    const auto total = static_cast<double>(cases.size());
    Calibration result{std::vector<Calibration::Band>(bandCount)};
    for (const auto& [score, positive] : cases) {
        Calibration::Band& band = result.bands[std::min(static_cast<int>(score * bandCount), bandCount - 1)];
        const double outcome = positive ? 1 : 0;
        ++band.cases;
        band.meanScore += score;
        band.positiveShare += outcome;
        result.brierScore += (score - outcome) * (score - outcome) / total;
    }
    std::erase_if(result.bands, [](const Calibration::Band& band) { return band.cases == 0; });
    for (Calibration::Band& band : result.bands) {
        result.meanGap += std::abs(band.meanScore - band.positiveShare) / total;
        band.meanScore /= static_cast<double>(band.cases);
        band.positiveShare /= static_cast<double>(band.cases);
    }
    return result;
}

} // namespace oddscope
