#include "core/base/random.h"
#include "core/cases/scores.h"
#include "core/network/classifier.h"

#include <algorithm>
#include <doctest/doctest.h>

using namespace oddscope;

TEST_CASE("recall, precision and the baseline follow the confusion matrix") {
    Tally tally;
    for (const auto& [truth, decision] : {std::pair{0, 0}, {0, 0}, {0, 1}, {1, 1}, {2, 1}, {0, impossible}}) {
        tally.add(decision, truth);
    }
    tally.add(2, std::nullopt);
    const std::map<int, ClassScore> scores = tally.byClass();
    CHECK(scores.size() == 3);
    CHECK(scores.at(0).recall() == 0.5);
    CHECK(scores.at(0).precision() == 1);
    CHECK(scores.at(1).precision() == 1.0 / 3);
    CHECK(!scores.at(2).precision());
    CHECK(tally.baseline() == 4.0 / 6);
    CHECK(tally.noBetterThanGuessing());
    tally.add(1, 1);
    tally.add(2, 2);
    CHECK(!tally.noBetterThanGuessing());
}

TEST_CASE("each of several class variables has an accuracy of its own") {
    Tally tally; // the joint state is 3 times the first variable's, plus the second's
    tally.add(4, 4);
    tally.add(5, 3);
    tally.add(3, 4);
    tally.add(1, 4);
    tally.add(impossible, 0);
    CHECK(tally.accuracyOfEach(std::vector{2, 3}) == std::vector{0.6, 0.4});
}

TEST_CASE("no threshold costs less than the cheapest") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        std::vector<ScoredCase> cases;
        for (int at = 0; at < 40; ++at) {
            const double score = (1 + random.below(19)) / 20.0;
            cases.push_back({score, random.chance(score)});
        }
        const ErrorCosts costs{1.0 + random.below(5), 1.0 * random.below(9)};
        const auto costOf = [&](double threshold) {
            double sum = 0;
            for (const auto& [score, positive] : cases) {
                sum += (score >= threshold) == positive ? 0 : positive ? costs.falseNegative : costs.falsePositive;
            }
            return sum / 40;
        };
        const RocCurve curve = rocCurve(cases);
        const RocPoint& cheapest = curve.cheapest(costs);
        CHECK(curve.costAt(cheapest, costs) == doctest::Approx(costOf(cheapest.threshold)));
        for (int step = 0; step <= 20; ++step) {
            CHECK(costOf(step / 20.0) >= costOf(cheapest.threshold));
        }
    }
}

TEST_CASE("calibration compares each tenth of the scale with what came true") {
    const std::vector<ScoredCase> cases{{0.1, false}, {0.14, true}, {0.9, true}, {1, true}};
    const Calibration calibration = calibrate(cases);
    REQUIRE(calibration.bands.size() == 2);
    CHECK(calibration.bands[0].meanScore == doctest::Approx(0.12));
    CHECK(calibration.bands[0].positiveShare == 0.5);
    CHECK(calibration.meanGap == doctest::Approx((0.38 + 0.05) / 2));
    CHECK(calibration.brierScore == doctest::Approx((0.01 + 0.86 * 0.86 + 0.01) / 4));
}
