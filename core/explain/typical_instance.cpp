#include "core/explain/typical_instance.h"

#include "core/explain/partial.h"
#include "core/explain/sampling.h"

namespace oddscope {
namespace {

Instance drawTypical(const Network& network, const Classifier& classifier, const Diagram& diagram) {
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
        (diagram.evaluate(drawn) == positive ? positives : negatives).push_back(std::move(drawn));
    }
    const bool negative = positives.empty() || (!negatives.empty() && negatives.size() < rare);
    return negative ? negatives.front() : positives.front();
}

} // namespace

Instance typicalInstance(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const Instance& partial) {
    const auto possible = [](int decision) { return decision != impossible; };
    const Instance typical = drawTypical(network, classifier, diagram);
    return findCompletion(diagram, partial, possible, typical).value_or(typical);
}

} // namespace oddscope
