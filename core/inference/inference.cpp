#include "core/inference/inference.h"

#include "core/inference/case_classifier.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace oddscope {
namespace {

using Posteriors = std::optional<std::vector<std::vector<double>>>;

/// P(state, evidence) is the sum, over the state's table entries, of each entry times the derivative by it.
Posteriors fromBothPasses(const Network& network, const PreparedQuery& query, std::span<const int> targets,
                          const Evidence& evidence, const Control& control) {
    const Derivatives passes(query, evidence, control);
    if (passes.joint().front().isZero()) {
        return std::nullopt;
    }
    const TableDerivatives derivatives = passes.of(std::array<std::size_t, 1>{0}, control);
    Posteriors result(std::in_place);
    for (const int target : targets) {
        const std::vector<double>& table = network[target].table;
        std::vector<Scaled> joint(network[target].states.size());
        for (std::size_t entry = 0; entry < table.size(); ++entry) {
            joint[entry % joint.size()] += derivatives[target][entry] * table[entry];
        }
        result->push_back(sharesOf(joint));
    }
    return result;
}

/// A query per target, or none if together they cost more than `budget`.
std::vector<PreparedQuery> planOneByOne(const Network& network, std::span<const int> targets, const Evidence& evidence,
                                        double budget, const Control& control) {
    constexpr double planningCostPerVariable = 300;
    budget -= planningCostPerVariable * network.size() * static_cast<double>(targets.size());
    std::vector<PreparedQuery> queries;
    while (budget > 0 && queries.size() < targets.size()) {
        budget -= queries.emplace_back(network, targets.subspan(queries.size(), 1), evidence, control).cost();
    }
    return budget > 0 ? queries : std::vector<PreparedQuery>();
}

} // namespace

JointPosterior jointPosterior(const Network& network, std::span<const int> targets, const Evidence& evidence,
                              const Control& control) {
    const std::vector<Scaled> joint = PreparedQuery(network, targets, evidence, control).joint(evidence, control);
    return {sharesOf(joint), std::accumulate(joint.begin(), joint.end(), Scaled()).log()};
}

Posteriors posteriors(const Network& network, std::span<const int> targets, const Evidence& evidence,
                      const Control& control) {
    const PreparedQuery together(network, {}, evidence, control, targets);
    // In a wide network with little evidence, each target's own ancestors may be far narrower than all of them.
    constexpr double costOfBothPasses = 3;
    const auto apart = planOneByOne(network, targets, evidence, costOfBothPasses * together.cost(), control);
    if (apart.empty()) {
        return fromBothPasses(network, together, targets, evidence, control);
    }
    Posteriors result(std::in_place);
    for (const PreparedQuery& query : apart) {
        const std::vector<Scaled> joint = query.joint(evidence, control);
        if (std::ranges::all_of(joint, &Scaled::isZero)) {
            return std::nullopt;
        }
        result->push_back(sharesOf(joint));
    }
    return result;
}

Classification classify(const Network& network, const Classifier& classifier, const Evidence& evidence,
                        const Control& control) {
    return CaseClassifier(network, classifier).classify(evidence, control);
}

} // namespace oddscope
