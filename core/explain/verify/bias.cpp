#include "core/explain/verify/bias.h"

#include "core/explain/partial.h"

namespace oddscope {

std::optional<InstancePair> findBias(const Diagram& diagram, const std::vector<int>& protectedFeatures,
                                     const Control& control) {
    std::vector<Link> links(diagram.featureCount(), Link::Same);
    for (const int feature : protectedFeatures) {
        links[feature] = Link::Any;
    }
    return PairSearch(diagram, control).findDrop(links);
}

std::optional<InstancePair> findBiasOfDecision(const Diagram& diagram, const std::vector<int>& protectedFeatures,
                                               const Instance& instance) {
    const int decision = diagram.evaluate(instance);
    if (decision == impossible) {
        return std::nullopt;
    }
    Instance rest = instance;
    for (const int feature : protectedFeatures) {
        rest[feature] = unobserved;
    }
    const auto second = findCompletion(diagram, rest, otherThan(decision), instance);
    if (!second) {
        return std::nullopt;
    }
    return tightened(diagram, {instance, *second, decision, diagram.evaluate(*second)});
}

} // namespace oddscope
