#include "core/compile/compile.h"

#include "core/diagram/builder.h"
#include "core/diagram/reorder.h"
#include "core/inference/inference.h"

#include <numeric>

namespace oddscope {

class CompileCache {};

std::shared_ptr<CompileCache> makeCompileCache() {
    return std::make_shared<CompileCache>();
}

Diagram compile(const Network& network, const Classifier& classifier, const CompileOptions& options,
                const Control& control) {
    validate(network);
    validate(network, classifier);
    std::vector<int> targets = classifier.features;
    targets.insert(targets.end(), classifier.classes.begin(), classifier.classes.end());
    const auto joint = jointPosterior(network, targets, Evidence(network.size(), unobserved), control).probabilities;
    DiagramShape shape{featureStateCounts(network, classifier), classifier.features,
                       decisionCount(network, classifier)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    DiagramBuilder builder(shape, control);
    const auto scores = static_cast<std::size_t>(jointStateCount(network, classifier.classes));
    std::vector<Node> nodes;
    for (std::size_t at = 0; at < joint.size(); at += scores) {
        nodes.push_back(builder.sink(decide(network, classifier, {&joint[at], scores})));
    }
    for (int level = static_cast<int>(shape.order.size()) - 1; level >= 0; --level) {
        const std::size_t states = shape.stateCounts[level];
        for (std::size_t at = 0; at < nodes.size() / states; ++at) {
            nodes[at] = builder.node(level, {&nodes[at * states], states});
        }
        nodes.resize(nodes.size() / states);
    }
    const Diagram diagram = builder.finish(nodes.front());
    if (!options.order.empty()) {
        return reorder(diagram, options.order, control);
    }
    return options.sift ? sift(diagram, SiftEffort::Quick, control) : diagram;
}

} // namespace oddscope
