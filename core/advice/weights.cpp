#include "core/advice/weights.h"

#include "core/advice/decision_odds.h"
#include "core/advice/result_scores.h"
#include "core/inference/case_classifier.h"

#include <algorithm>
#include <cmath>

namespace oddscope {
namespace {

using advice::DecisionOdds;
using advice::Sides;

/// A score is linear in the table of an observed leaf, and withdrawing the finding puts 1 for each of its entries.
/// So the derivatives by that table give the score without it. `leaves` are observed, and have no child in the query.
std::vector<DecisionOdds> oddsWithoutLeaves(const Derivatives& passes, const Sides& sides,
                                            const std::vector<int>& leaves, const Control& control) {
    std::vector<DecisionOdds> odds(leaves.size());
    for (const int side : {0, 1}) {
        const TableDerivatives byTable = passes.of(sides[side], control);
        for (std::size_t at = 0; at < leaves.size(); ++at) {
            for (const Scaled& derivative : byTable[leaves[at]]) {
                odds[at].bySide[side] += derivative;
            }
        }
    }
    return odds;
}

/// Moves each finding to a new leaf that copies its variable. Nothing if the network is then so much wider that a query
/// for each finding, at `costOfOne`, is cheaper.
std::optional<std::vector<DecisionOdds>> oddsByCopies(Network network, const Classifier& classifier, Evidence evidence,
                                                      const Sides& sides, const std::vector<int>& inner,
                                                      double costOfOne, const Control& control) {
    std::vector<int> copies;
    for (const int variable : inner) {
        Variable copy{.states = {"other", "found"}, .parents = {variable}};
        for (int state = 0; state < network[variable].stateCount(); ++state) {
            const double found = state == evidence[variable] ? 1 : 0;
            copy.table.insert(copy.table.end(), {1 - found, found});
        }
        copies.push_back(network.size());
        network.variables.push_back(std::move(copy));
        evidence[variable] = unobserved;
        evidence.push_back(1);
    }
    constexpr double costOfAllPasses = 5;
    PreparedQuery query(network, classifier.classes, evidence, control);
    if (costOfAllPasses * query.cost() > costOfOne * static_cast<double>(inner.size())) {
        return std::nullopt;
    }
    return oddsWithoutLeaves(Derivatives(std::move(query), evidence, control), sides, copies, control);
}

std::vector<DecisionOdds> oddsWithoutInner(const Network& network, const Classifier& classifier,
                                           const Evidence& evidence, const Sides& sides, const std::vector<int>& inner,
                                           double costOfPass, const Control& control) {
    constexpr std::size_t fewFindings = 3;
    const double costOfOne = 2 * costOfPass + advice::costOfPlanningATable * network.size();
    if (inner.size() > fewFindings) {
        if (auto odds = oddsByCopies(network, classifier, evidence, sides, inner, costOfOne, control)) {
            return std::move(*odds);
        }
    }
    std::vector<DecisionOdds> odds;
    for (const int variable : inner) {
        control.check();
        Evidence rest = evidence;
        rest[variable] = unobserved;
        odds.emplace_back(sides, PreparedQuery(network, classifier.classes, rest, control).joint(rest, control));
    }
    return odds;
}

FindingWeight weightBetween(int feature, const DecisionOdds& with, const DecisionOdds& without) {
    const double difference = with.log() == without.log() ? 0 : with.log() - without.log();
    // The logarithms of tiny scores are large, and what rounding leaves of their difference is no weight.
    const double rounding = 1e-14 * (10 - (with.bySide[0] + with.bySide[1]).log());
    FindingWeight result{feature, std::nullopt, std::abs(difference) < rounding ? 0 : difference, without.posterior()};
    if (std::isfinite(with.log()) && std::isfinite(without.log())) {
        result.weight = result.pull;
    }
    return result;
}

} // namespace

std::vector<double> Weights::pulls(std::size_t featureCount) const {
    std::vector<double> byFeature(featureCount);
    for (const FindingWeight& finding : findings) {
        byFeature[finding.feature] = finding.pull;
    }
    return byFeature;
}

Weights weighFindings(const Network& network, const Classifier& classifier, const Instance& findings,
                      const Control& control) {
    const Evidence evidence = toEvidence(network, classifier, findings);
    const PreparedQuery query(network, classifier.classes, evidence, control);
    const Derivatives passes(query, evidence, control);
    Weights weights{classifyJoint(network, classifier, passes.joint())};
    if (weights.classification.decision == impossible) {
        return weights;
    }

    std::vector<int> parents;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (evidence[variable] != unobserved || std::ranges::count(classifier.classes, variable) > 0) {
            parents.insert(parents.end(), network[variable].parents.begin(), network[variable].parents.end());
        }
    }
    const VariableSet isInner = ancestorsOf(network, parents);
    std::vector<int> leaves;
    std::vector<int> inner;
    for (const int variable : classifier.features) {
        if (evidence[variable] != unobserved) {
            (isInner[variable] ? inner : leaves).push_back(variable);
        }
    }

    const Sides sides = advice::sidesOf(network, classifier, weights.classification.decision);
    const DecisionOdds with(sides, passes.joint());
    const auto ofLeaves = oddsWithoutLeaves(passes, sides, leaves, control);
    const auto ofInner = oddsWithoutInner(network, classifier, evidence, sides, inner, query.cost(), control);
    auto nextLeaf = ofLeaves.begin();
    auto nextInner = ofInner.begin();
    for (int feature = 0; feature < std::ssize(findings); ++feature) {
        if (findings[feature] != unobserved) {
            const DecisionOdds& without = isInner[classifier.features[feature]] ? *nextInner++ : *nextLeaf++;
            weights.findings.push_back(weightBetween(feature, with, without));
        }
    }
    std::ranges::stable_sort(weights.findings, std::greater(),
                             [](const FindingWeight& finding) { return std::abs(finding.pull); });
    return weights;
}

} // namespace oddscope
