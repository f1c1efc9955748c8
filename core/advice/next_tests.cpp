#include "core/advice/next_tests.h"

#include "core/advice/result_scores.h"
#include "core/explain/feature_sets.h"
#include "core/inference/case_classifier.h"
#include "core/network/edit/terms.h"
#include "core/search/score_model.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

/// What rounding leaves of the information of a feature that has none.
constexpr double noInformation = 1e-14;

double entropyOf(const std::vector<double>& probabilities) {
    double bits = 0;
    for (const double probability : probabilities) {
        bits -= probability > 0 ? probability * std::log2(probability) : 0;
    }
    return bits;
}

/// `scores` are by result and then by decision, and `statesOf` gives each decision's class states.
NextTest assessTest(const Network& network, const Classifier& classifier, const TestRanking& ranking,
                    const advice::ResultScores& scores, advice::ClassGroups statesOf) {
    std::vector<Scaled> byResult;
    for (const std::vector<Scaled>& byDecision : scores) {
        byResult.push_back(std::accumulate(byDecision.begin(), byDecision.end(), Scaled()));
    }
    NextTest test;
    std::vector<Scaled> joint(static_cast<std::size_t>(jointStateCount(network, classifier.classes)));
    for (const double probability : sharesOf(byResult)) {
        // The rule does not care how a score is shared among the class states of one decision.
        for (std::size_t decision = 0; decision < statesOf.size(); ++decision) {
            if (!statesOf[decision].empty()) {
                joint[statesOf[decision].front()] = scores[test.results.size()][decision];
            }
        }
        const Classification after = classifyJoint(network, classifier, joint);
        test.results.push_back(
            {probability, after.decision, after.decision == impossible ? 0 : after.posteriors[after.decision]});
        test.information += probability * (ranking.uncertainty - entropyOf(after.posteriors));
        test.changeProbability += after.decision == ranking.classification.decision ? 0 : probability;
    }
    test.information = test.information < noInformation ? 0 : test.information;
    return test;
}

} // namespace

TestRanking rankTests(const Network& network, const Classifier& classifier, const Instance& findings,
                      std::span<const double> costs, const Control& control) {
    for (std::size_t feature = 0; feature < costs.size(); ++feature) {
        requireCost(network[classifier.features[feature]], costs[feature]);
    }
    TestRanking ranking{classify(network, classifier, toEvidence(network, classifier, findings), control)};
    if (ranking.classification.decision == impossible) {
        return ranking;
    }
    ranking.uncertainty = entropyOf(ranking.classification.posteriors);

    const auto statesOf = search::classStatesByDecision(network, classifier);
    const FeatureSet open = unobservedFeatures(findings);
    const auto scores = advice::scoresByResult(network, classifier, findings, open, statesOf, control);
    for (std::size_t at = 0; at < open.size(); ++at) {
        NextTest& test = ranking.tests.emplace_back(assessTest(network, classifier, ranking, scores[at], statesOf));
        test.feature = open[at];
        test.cost = costs.empty() ? 1 : costs[test.feature];
    }
    std::ranges::stable_sort(ranking.tests, std::greater(), &NextTest::worth);
    return ranking;
}

} // namespace oddscope
