#include "core/explain/typical_instance.h"

#include "core/explain/partial.h"
#include "core/explain/sampling.h"
#include "core/inference/case_classifier.h"

namespace oddscope {
namespace {

Instance drawTypical(const Network& network, const Classifier& classifier,
                     const std::function<int(const Instance&)>& decisionOf) {
    constexpr std::size_t draws = 200;
    constexpr std::size_t rare = draws / 10;
    NetworkSampler sampler(network, classifier);
    Random random(1);
    if (classifier.rule != Rule::Threshold) {
        return sampler.draw(random);
    }
    const int positive = positiveDecision(network, classifier);
    std::vector<Instance> positives;
    std::vector<Instance> negatives;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        Instance drawn = sampler.draw(random);
        (decisionOf(drawn) == positive ? positives : negatives).push_back(std::move(drawn));
    }
    const bool negative = positives.empty() || (!negatives.empty() && negatives.size() < rare);
    return negative ? negatives.front() : positives.front();
}

} // namespace

Instance typicalInstance(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const Instance& partial) {
    const Instance typical =
        drawTypical(network, classifier, [&](const Instance& drawn) { return diagram.evaluate(drawn); });
    return findCompletion(diagram, partial, otherThan(impossible), typical).value_or(typical);
}

Instance typicalInstance(const Network& network, const Classifier& classifier, const Instance& partial,
                         const Control& control) {
    CaseClassifier inference(network, classifier);
    const auto decisionOf = [&](const Instance& instance) {
        return inference.classify(toEvidence(network, classifier, instance), control).decision;
    };
    const Instance typical = drawTypical(network, classifier, decisionOf);
    Instance completed = partial;
    for (std::size_t feature = 0; feature < completed.size(); ++feature) {
        completed[feature] = partial[feature] == unobserved ? typical[feature] : partial[feature];
    }
    return decisionOf(completed) == impossible ? typical : completed;
}

} // namespace oddscope
