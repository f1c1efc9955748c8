#include "core/explain/sampling.h"

#include "core/network/graph.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddscope {

namespace {
constexpr double logZero = -std::numeric_limits<double>::infinity();
}

UniformSampler::UniformSampler(const Diagram& diagram, int decision)
    : diagram_(diagram), logShares_(diagram.size(), logZero) {
    logShares_[diagram.sink(decision)] = 0;
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        double largest = logZero;
        for (const Node child : diagram.children(node)) {
            largest = std::max(largest, logShares_[child]);
        }
        if (largest > logZero) {
            double sum = 0;
            for (const Node child : diagram.children(node)) {
                sum += std::exp(logShares_[child] - largest);
            }
            logShares_[node] = largest + std::log(sum / diagram.stateCount(diagram.feature(node)));
        }
    }
}

double UniformSampler::share(Node node) const {
    return std::exp(logShares_[node]);
}

bool UniformSampler::reaches(Node node) const {
    return logShares_[node] > logZero;
}

Instance UniformSampler::draw(Random& random) const {
    Instance instance(diagram_.featureCount());
    for (int feature = 0; feature < diagram_.featureCount(); ++feature) {
        instance[feature] = random.below(diagram_.stateCount(feature));
    }
    std::vector<double> weights;
    for (Node node = diagram_.root(); !diagram_.isSink(node);) {
        weights.clear();
        for (const Node child : diagram_.children(node)) {
            weights.push_back(std::exp(logShares_[child] - logShares_[node]));
        }
        const int state = random.weighted(weights);
        instance[diagram_.feature(node)] = state;
        node = diagram_.child(node, state);
    }
    return instance;
}

NetworkSampler::NetworkSampler(const Network& network, const Classifier& classifier)
    : network_(network), classifier_(classifier), order_(topologicalOrder(network)),
      states_(network.size(), unobserved) {
    const VariableSet needed = ancestorsOf(network, classifier.features);
    std::erase_if(order_, [&](int variable) { return !needed[variable]; });
}

Instance NetworkSampler::draw(Random& random) {
    for (const int index : order_) {
        const Variable& variable = network_[index];
        states_[index] = random.weighted(variable.row(jointIndex(network_, variable.parents, states_)));
    }
    return toInstance(classifier_, states_);
}

} // namespace oddscope
