#include "core/advice/next_tests.h"
#include "core/advice/weights.h"
#include "core/base/error.h"
#include "core/inference/query.h"
#include "tests/core/advice/weighed_case.h"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

double logOddsIn(std::vector<long double> scores, int decision) {
    const long double own = scores[decision];
    scores[decision] = 0;
    return static_cast<double>(std::log(own) - std::log(std::accumulate(scores.begin(), scores.end(), 0.0L)));
}

double bitsIn(const std::vector<long double>& scores) {
    const long double sum = std::accumulate(scores.begin(), scores.end(), 0.0L);
    long double bits = 0;
    for (const long double score : scores) {
        bits -= score > 0 ? score / sum * std::log2(score / sum) : 0;
    }
    return static_cast<double>(bits);
}

doctest::Approx closeTo(long double value) {
    return doctest::Approx(static_cast<double>(value)).epsilon(1e-9);
}

} // namespace

TEST_CASE("a weight is what the log-odds lose when the finding is withdrawn") {
    int infinite = 0;
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        const Instance findings = solved.table.randomInstance(random, seed % 2 == 0 ? 0 : 0.3);
        const Weights weights = weighFindings(solved.network, solved.classifier, findings);
        const int decision = solved.decisionFrom(findings);
        REQUIRE(weights.classification.decision == decision);
        const auto observed = std::ssize(findings) - std::ranges::count(findings, unobserved);
        CHECK(std::ssize(weights.findings) == (decision == impossible ? 0 : observed));
        double stronger = HUGE_VAL;
        for (const FindingWeight& finding : weights.findings) {
            Instance rest = findings;
            rest[finding.feature] = unobserved;
            const double with = logOddsIn(solved.scores(findings), decision);
            const double without = logOddsIn(solved.scores(rest), decision);
            REQUIRE(finding.weight.has_value() == std::isfinite(with - without));
            if (finding.weight) {
                CHECK(*finding.weight == closeTo(with - without));
            }
            CHECK(finding.pull == finding.weight.value_or(with == without ? 0 : with - without));
            CHECK(finding.posteriorWithout == closeTo(solved.scores(rest)[decision] / solved.probability(rest)));
            CHECK(std::abs(finding.pull) <= stronger);
            stronger = std::abs(finding.pull);
            infinite += finding.weight ? 0 : 1;
        }
    }
    CHECK(infinite > 10);
}

TEST_CASE("weights survive a probability far below the smallest double") {
    const auto [network, classifier] = naiveFamily(3000);
    const Weights weights = weighFindings(network, classifier, Instance(3000, 0));
    const int decision = weights.classification.decision;
    REQUIRE(weights.findings.size() == 3000);
    for (const FindingWeight& finding : weights.findings) {
        const Variable& variable = network[classifier.features[finding.feature]];
        CHECK(finding.weight.value() == closeTo(std::log(variable.row(decision)[0] / variable.row(1 - decision)[0])));
    }
}

TEST_CASE("tests are ranked by their information for their cost, each with its chance of a change") {
    int changing = 0;
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        const Instance findings = solved.possibleFindings(random, 0.6);
        std::vector<double> costs(findings.size());
        std::ranges::generate(costs, [&] { return 0.5 + random.below(4); });
        const TestRanking ranking = rankTests(solved.network, solved.classifier, findings, costs);
        const int decision = solved.decisionFrom(findings);
        REQUIRE(ranking.classification.decision == decision);
        CHECK(std::ssize(ranking.tests) == std::ranges::count(findings, unobserved));
        CHECK(std::ranges::is_sorted(ranking.tests, std::greater(),
                                     [&](const NextTest& test) { return test.information / costs[test.feature]; }));
        for (const NextTest& test : ranking.tests) {
            long double information = bitsIn(solved.scores(findings));
            long double change = 0;
            Instance more = findings;
            for (const TestResult& result : test.results) {
                ++more[test.feature];
                const long double chance = solved.probability(more) / solved.probability(findings);
                CHECK(result.probability == closeTo(chance));
                CHECK(result.decision == solved.decisionFrom(more));
                information -= chance * bitsIn(solved.scores(more));
                change += solved.decisionFrom(more) == decision ? 0 : chance;
            }
            CHECK(test.information == closeTo(information));
            CHECK(test.changeProbability == closeTo(change));
            changing += change > 0 ? 1 : 0;
        }
    }
    CHECK(changing > 100);
}

TEST_CASE("tests are ranked in a network that is too wide to hold them all at once") {
    // Each pair of causes has a test of its own, so all the tests together link every cause with every other.
    constexpr int causes = 34;
    std::string sketch = "C[3]";
    for (int first = 0; first < causes; ++first) {
        sketch += ";C->H" + std::to_string(first);
        for (int second = 0; second < first; ++second) {
            const std::string test = "->T" + std::to_string(first) + "_" + std::to_string(second);
            sketch += ";H" + std::to_string(first) + test + ";H" + std::to_string(second) + test;
        }
    }
    const Network network = sketchNetwork(sketch);
    std::vector<int> tests;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (network[variable].name.starts_with("T")) {
            tests.push_back(variable);
        }
    }
    const Classifier classifier = makeClassifier(network, {0}, tests);
    Instance findings(tests.size(), unobserved);
    REQUIRE(PreparedQuery(network, {{0}}, toEvidence(network, classifier, findings), Control::none(), tests).cost() >
            1e10);
    const NextTest best = rankTests(network, classifier, findings).tests.front();
    findings[best.feature] = 1;
    const Evidence evidence = toEvidence(network, classifier, findings);
    const Classification after = classify(network, classifier, evidence);
    CHECK(best.results[1].posterior == closeTo(after.posteriors[after.decision]));
    CHECK(best.results[1].probability == closeTo(std::exp(jointPosterior(network, {}, evidence).logEvidence)));
}

TEST_CASE("a test that costs nothing is refused") {
    const auto [network, classifier] = naiveFamily(2);
    CHECK_THROWS_AS(rankTests(network, classifier, {unobserved, unobserved}, std::vector{1.0, 0.0}), InputError);
}
