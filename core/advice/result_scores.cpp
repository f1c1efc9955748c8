#include "core/advice/result_scores.h"

#include "core/inference/query.h"

#include <algorithm>

namespace oddscope::advice {
namespace {

/// A query for each variable with the class, or none if together they cost more than `budget`.
std::vector<PreparedQuery> queriesApart(const Network& network, const Classifier& classifier, const Evidence& evidence,
                                        const std::vector<int>& variables, double budget, const Control& control) {
    budget -= costOfPlanningATable * network.size() * static_cast<double>(variables.size());
    std::vector<PreparedQuery> queries;
    while (budget > 0 && queries.size() < variables.size()) {
        control.check();
        std::vector<int> targets{variables[queries.size()]};
        targets.insert(targets.end(), classifier.classes.begin(), classifier.classes.end());
        budget -= queries.emplace_back(network, targets, evidence, control).cost();
    }
    return budget > 0 ? queries : std::vector<PreparedQuery>();
}

void addFromJoint(ResultScores& scores, const std::vector<Scaled>& joint, ClassGroups groups) {
    const std::size_t classStates = joint.size() / scores.size();
    for (std::size_t state = 0; state < scores.size(); ++state) {
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (const std::size_t classState : groups[group]) {
                scores[state][group] += joint[state * classStates + classState];
            }
        }
    }
}

/// A state's probability is the sum, over its entries in the table, of each entry times the derivative by it.
void addFromDerivatives(ResultScores& scores, std::size_t group, const Variable& variable,
                        const std::vector<Scaled>& derivatives) {
    for (std::size_t entry = 0; entry < derivatives.size(); ++entry) {
        if (!derivatives[entry].isZero()) {
            scores[entry % scores.size()][group] += derivatives[entry] * variable.table[entry];
        }
    }
}

} // namespace

std::vector<ResultScores> scoresByResult(const Network& network, const Classifier& classifier, const Instance& findings,
                                         std::span<const int> features, ClassGroups groups, const Control& control) {
    std::vector<int> variables;
    std::vector<ResultScores> scores;
    for (const int feature : features) {
        variables.push_back(classifier.features[feature]);
        scores.emplace_back(network[variables.back()].states.size(), std::vector<Scaled>(groups.size()));
    }
    if (features.empty()) {
        return scores;
    }
    const Evidence evidence = toEvidence(network, classifier, findings);
    const PreparedQuery together(network, classifier.classes, evidence, control, variables);
    const double costTogether = together.cost() * static_cast<double>(1 + 2 * groups.size());
    const auto apart = queriesApart(network, classifier, evidence, variables, costTogether, control);
    for (std::size_t at = 0; at < apart.size(); ++at) {
        addFromJoint(scores[at], apart[at].joint(evidence, control), groups);
    }
    if (!apart.empty()) {
        return scores;
    }
    const Derivatives passes(together, evidence, control);
    const std::vector<Scaled> joint = passes.joint();
    for (std::size_t group = 0; group < groups.size(); ++group) {
        control.check();
        if (std::ranges::all_of(groups[group], [&](std::size_t state) { return joint[state].isZero(); })) {
            continue;
        }
        const TableDerivatives byTable = passes.of(groups[group], control);
        for (std::size_t at = 0; at < variables.size(); ++at) {
            addFromDerivatives(scores[at], group, network[variables[at]], byTable[variables[at]]);
        }
    }
    return scores;
}

} // namespace oddscope::advice
