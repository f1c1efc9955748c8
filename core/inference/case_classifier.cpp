#include "core/inference/case_classifier.h"

#include <algorithm>
#include <numeric>

namespace oddscope {

Classification CaseClassifier::classify(const Evidence& evidence, const Control& control) {
    // With values missing at random, nearly every case has a set of its own.
    constexpr std::size_t mostQueries = 128;
    if (queries_.size() > mostQueries) {
        queries_.clear();
    }
    VariableSet observed(evidence.size());
    std::transform(evidence.begin(), evidence.end(), observed.begin(), [](int state) { return state != unobserved; });
    const PreparedQuery& query =
        queries_.try_emplace(std::move(observed), *network_, classifier_.classes, evidence, control).first->second;
    return classifyJoint(*network_, classifier_, query.joint(evidence, control));
}

std::vector<double> sharesOf(std::span<const Scaled> numbers) {
    std::vector<double> shares(numbers.size());
    const Scaled sum = std::accumulate(numbers.begin(), numbers.end(), Scaled());
    if (!sum.isZero()) {
        std::ranges::transform(numbers, shares.begin(), [&](const Scaled& part) { return (part / sum).toDouble(); });
    }
    return shares;
}

Classification classifyJoint(const Network& network, const Classifier& classifier, std::span<const Scaled> joint) {
    std::vector<Scaled> byDecision(decisionCount(network, classifier));
    for (std::size_t state = 0; state < joint.size(); ++state) {
        byDecision[decisionOfClassState(network, classifier, static_cast<int>(state))] += joint[state];
    }
    return {decide(network, classifier, sharesOf(joint)), sharesOf(byDecision)};
}

} // namespace oddscope
