#include "core/compile/default_classifier.h"

#include "core/network/graph.h"

namespace oddscope {

Suggestion suggestClassifier(const Network& network, const Control& control) {
    return network.size() == 0 ? Suggestion{} : suggestFeatures(network, {topologicalOrder(network).front()}, control);
}

Suggestion suggestFeatures(const Network& network, const std::vector<int>& classes, const Control& /*control*/) {
    Suggestion suggestion{makeClassifier(network, classes, {})};
    const VariableSet isClass = toSet(network, classes);
    std::vector<int>& features = suggestion.classifier.features;
    for (const int leaf : leavesOf(network)) {
        if (!isClass[leaf]) {
            (jointStateCount(network, features) < 5e4 ? features : suggestion.leftOut).push_back(leaf);
        }
    }
    return suggestion;
}

} // namespace oddscope
