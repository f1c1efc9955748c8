#include "core/explain/verify/regions.h"

#include "core/diagram/apply.h"
#include "core/diagram/builder.h"

namespace oddscope {

Box fullBox(const Diagram& diagram) {
    Box box;
    for (const int states : diagram.shape().stateCounts) {
        box.emplace_back(states, true);
    }
    return box;
}

Diagram confine(const Diagram& diagram, const Box& box, const Control& control) {
    DiagramBuilder builder(diagram.shape(), control);
    Node inside = builder.sink(0);
    for (int level = diagram.featureCount() - 1; level >= 0; --level) {
        std::vector<Node> children;
        for (const bool allowed : box[diagram.order()[level]]) {
            children.push_back(allowed ? inside : builder.sink(impossible));
        }
        inside = builder.node(level, children);
    }
    const auto keep = [](int decision, int place) { return place == impossible ? impossible : decision; };
    return apply(diagram, builder.finish(inside), diagram.decisionCount(), keep, control);
}

std::optional<Instance> findInstance(const Diagram& diagram, const DecisionFilter& wanted) {
    return findCompletion(diagram, Instance(diagram.featureCount(), unobserved), wanted);
}

std::vector<int> testedFeatures(const Diagram& diagram) {
    std::vector<int> features;
    for (Node node = diagram.size() - 1; !diagram.isSink(node); --node) {
        if (features.empty() || features.back() != diagram.feature(node)) {
            features.push_back(diagram.feature(node));
        }
    }
    return features;
}

std::vector<int> testedVariables(const Classifier& classifier, const Diagram& diagram) {
    std::vector<int> variables;
    for (const int feature : testedFeatures(diagram)) {
        variables.push_back(classifier.features[feature]);
    }
    return variables;
}

} // namespace oddscope
