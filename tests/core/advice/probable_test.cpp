#include "core/advice/batch_decider.h"
#include "core/advice/completion_sampler.h"
#include "core/advice/probable_reason.h"
#include "core/base/error.h"
#include "tests/core/advice/weighed_case.h"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <map>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// Counts how often the truth lies outside a 95% margin.
struct Coverage {
    int estimates = 0;
    int missed = 0;

    void add(const Probability& estimate, double truth) {
        CHECK(estimate.margin() <= 0.01);
        CHECK(std::abs(estimate.value - truth) <= 2 * estimate.margin() + 1e-9);
        const bool uncertain = estimate.samples > 0 && truth > 0 && truth < 1 - 1e-12;
        estimates += uncertain ? 1 : 0;
        missed += uncertain && std::abs(estimate.value - truth) > estimate.margin() ? 1 : 0;
    }
    void check(int leastEstimates) const {
        CHECK(estimates >= leastEstimates);
        CHECK(missed <= 0.05 * estimates + 2.5 * std::sqrt(0.05 * estimates));
    }
};

} // namespace

TEST_CASE("completions are drawn with their probability, and impossible ones never") {
    constexpr int draws = 4000;
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        const Instance findings = solved.table.randomInstance(random, 0.4);
        CompletionSampler sampler(solved.network, solved.classifier);
        const long double ofFindings = solved.probability(findings);
        REQUIRE(sampler.setFindings(findings) == (ofFindings > 0));
        std::map<Instance, int> counts;
        for (int draw = 0; draw < draws && ofFindings > 0; ++draw) {
            ++counts[sampler.draw(random)];
        }
        for (const auto& [whole, count] : counts) {
            CHECK(onlyOn(whole, setsOfFindings(findings).back()) == findings);
            const auto expected = static_cast<double>(draws * solved.probability(whole) / ofFindings);
            CHECK(expected > 0);
            CHECK(std::abs(count - expected) < 5 * std::sqrt(expected) + 3);
        }
    }
}

TEST_CASE("instances that are decided in batches get the exact decision, ties included") {
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        CAPTURE(seed);
        const SolvedCase solved(anyCase(seed));
        advice::BatchDecider decider(solved.network, solved.classifier, Control::none());
        std::vector<Instance> possible = solved.table.instances();
        std::erase_if(possible, [&](const Instance& whole) { return solved.table.decision(whole) == impossible; });
        for (std::size_t first = 0; first < possible.size(); first += advice::BatchDecider::lanes) {
            advice::BatchDecider::Batch batch;
            std::array<int, advice::BatchDecider::lanes> expected{};
            for (std::size_t lane = 0; lane < batch.size(); ++lane) {
                const Instance& whole = possible[(first + lane) % possible.size()];
                batch[lane] = toEvidence(solved.network, solved.classifier, whole);
                expected[lane] = solved.table.decision(whole);
            }
            CHECK(decider.decide(batch, Control::none()) == expected);
        }
    }
}

TEST_CASE("a batch whose probabilities underflow is still decided") {
    std::string sketch = "C->H[3]";
    std::vector<int> features;
    for (int feature = 0; feature < 1500; ++feature) {
        sketch += ";H->X" + std::to_string(feature);
        features.push_back(2 + feature);
    }
    const Network network = sketchNetwork(sketch);
    Classifier classifier = makeClassifier(network, {0}, features);
    advice::BatchDecider::Batch batch;
    batch.fill(toEvidence(network, classifier, Instance(features.size(), 0)));
    const double posterior = classify(network, classifier, batch.front()).posteriors[1];
    for (const int decision : {0, 1}) {
        classifier.threshold = posterior * (decision == 1 ? 0.999 : 1.001);
        CHECK(advice::BatchDecider(network, classifier, Control::none()).decide(batch, Control::none())[0] == decision);
    }
}

TEST_CASE("the same-decision probability is exact by a sum, and within its margin by draws") {
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 210; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        const Instance findings = solved.possibleFindings(random, 0.6);
        const int decision = solved.decisionFrom(findings);
        const double truth = solved.staying(findings, decision);
        const bool guaranteed = solved.table.reachable(findings) == std::set{decision};

        const SameDecision summed = sameDecision(solved.network, solved.classifier, findings);
        CHECK(summed.decision == decision);
        CHECK(summed.probability.samples == 0);
        CHECK(summed.probability.value == doctest::Approx(truth).epsilon(1e-10));
        CHECK(summed.standing == (guaranteed ? decision : stillOpen));

        const SameDecision drawn = sameDecision(solved.network, solved.classifier, findings, {seed, 0.01, 0});
        coverage.add(drawn.probability, truth);
        CHECK((drawn.standing == notKnown || drawn.standing == summed.standing));
    }
    coverage.check(100);
}

TEST_CASE("it is safe to stop only with the margin taken off, and guaranteed only with a proof") {
    const auto stopAt = [](Probability probability, double confidence) {
        return whetherToStop({1, probability, probability.value < 1 ? stillOpen : notKnown}, confidence);
    };
    CHECK(stopAt({0.95}, 0.95) == Stop::Safe);
    CHECK(stopAt({0.9499}, 0.95) == Stop::NotYet);
    CHECK(stopAt({0.955, 2000}, 0.95) == Stop::TooClose);
    CHECK(stopAt({0.97, 2000}, 0.95) == Stop::Safe);
    CHECK(stopAt({0.93, 2000}, 0.95) == Stop::NotYet);
    CHECK(stopAt({1, 2000}, 1) == Stop::TooClose);
    CHECK(stopAt({0.9995, 2000}, 1) == Stop::NotYet);

    SameDecision same{1, {1, 2000}};
    same.learn(notKnown);
    CHECK(whetherToStop(same, 0.95) == Stop::Safe);
    same.learn(1);
    CHECK(whetherToStop(same, 1) == Stop::Guaranteed);
    CHECK(same.probability.samples == 0);
}

TEST_CASE("where every set can be weighed, the probable reason is a shortest one") {
    int none = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        ProbableQuestion question{solved.possibleFindings(random, seed % 2 == 0 ? 0 : 0.3),
                                  std::array{0.71, 0.93, 1.0}[random.below(3)]};
        question.avoid = random.chance(0.3) ? FeatureSet{0} : FeatureSet{};
        const ProbableReason found = probableReason(solved.network, solved.classifier, question);
        REQUIRE(found.decision == solved.decisionFrom(question.findings));
        CHECK(found.exhaustive);
        std::size_t shortest = SIZE_MAX;
        for (const FeatureSet& set : setsOfFindings(question.findings)) {
            if (set.size() < shortest && !(question.avoid == FeatureSet{0} && std::ranges::count(set, 0) > 0) &&
                solved.staying(onlyOn(question.findings, set), found.decision) >= question.confidence) {
                shortest = set.size();
            }
        }
        REQUIRE((found.features ? found.features->size() : SIZE_MAX) == shortest);
        none += found.features ? 0 : 1;
        if (found.features) {
            CHECK(found.probability.value >= question.confidence);
            CHECK(found.probability.value ==
                  doctest::Approx(solved.staying(onlyOn(question.findings, *found.features), found.decision))
                      .epsilon(1e-10));
        }
    }
    CHECK(none > 10);
}

TEST_CASE("a sampled probable reason reaches its confidence, and has no finding to spare") {
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        const bool whole = seed % 4 != 0;
        const ProbableQuestion question{solved.possibleFindings(random, whole ? 0 : 0.3),
                                        std::array{0.8, 0.95, 0.95, 1.0}[random.below(4)],
                                        {},
                                        {seed, 0.01, 0}};
        const ProbableReason found = probableReason(solved.network, solved.classifier, question);
        CHECK(!found.exhaustive);
        if (!found.features) {
            CHECK(solved.staying(question.findings, found.decision) < std::min(question.confidence + 0.02, 1.0));
            continue;
        }
        const Instance kept = onlyOn(question.findings, *found.features);
        CHECK(found.probability.value - found.probability.margin() >= question.confidence - 1e-9);
        CHECK(solved.staying(kept, found.decision) >= question.confidence - 1e-9);
        coverage.add(found.probability, solved.staying(kept, found.decision));
        for (const int feature : *found.features) {
            Instance fewer = kept;
            fewer[feature] = unobserved;
            CHECK(solved.staying(fewer, found.decision) < std::min(question.confidence + 0.02, 1.0));
        }
    }
    coverage.check(40);
}

TEST_CASE("the same seed gives the same probable reason, and another seed other draws") {
    const auto [network, classifier] = naiveFamily(60);
    ProbableQuestion question{Instance(60, 1)};
    const ProbableReason first = probableReason(network, classifier, question);
    REQUIRE(first.probability.samples > 0);
    CHECK(first.features.value().size() < 10);
    CHECK(probableReason(network, classifier, question).probability.value == first.probability.value);
    question.draws.seed = 7;
    const ProbableReason other = probableReason(network, classifier, question);
    CHECK(other.seed == 7);
    CHECK(other.probability.value != first.probability.value);
}

TEST_CASE("a probable reason can be cancelled, and at a limit is the whole instance") {
    const RandomCase naive = naiveFamily(40);
    ProbableQuestion question{Instance(40, 1), 0.95, {}, {.margin = 0, .exactEntries = 0}}; // so draws never end
    Control late;
    late.setTimeLimit(0);
    CHECK_THROWS_AS(probableReason(naive.network, naive.classifier, question, late), LimitError);
    late.setTimeLimit(1);
    const ProbableReason found = probableReason(naive.network, naive.classifier, question, late);
    CHECK(found.cutShort);
    CHECK(found.features.value().size() == 40);
    Control cancelled;
    cancelled.cancel();
    CHECK_THROWS_AS(probableReason(naive.network, naive.classifier, question, cancelled), Cancelled);
    question.confidence = 0;
    CHECK_THROWS_AS(probableReason(naive.network, naive.classifier, question), InputError);
}
