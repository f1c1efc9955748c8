#include "tests/support/brute_force.h"

#include "core/diagram/builder.h"

#include <algorithm>
#include <numeric>

namespace oddscope::testing {
namespace {

bool advance(Instance& states, const std::vector<int>& stateCounts) {
    for (std::size_t at = states.size(); at-- > 0; states[at] = 0) {
        if (++states[at] < stateCounts[at]) {
            return true;
        }
    }
    return false;
}

/// Calls `visit(states, probability)` for every joint state of the network.
template <typename Visit>
void forEachWorld(const Network& network, Visit visit) {
    std::vector<int> stateCounts;
    for (const Variable& variable : network.variables) {
        stateCounts.push_back(variable.stateCount());
    }
    std::vector<int> states(network.size());
    do {
        long double probability = 1;
        for (int variable = 0; variable < network.size(); ++variable) {
            probability *=
                network[variable].row(jointIndex(network, network[variable].parents, states))[states[variable]];
        }
        visit(states, probability);
    } while (advance(states, stateCounts));
}

int applyRule(const Classifier& classifier, const std::vector<long double>& scores) {
    const long double sum = std::accumulate(scores.begin(), scores.end(), 0.0L);
    if (sum == 0) {
        return impossible;
    }
    if (classifier.rule == Rule::Threshold) {
        const int positive = scores.size() == 2 ? classifier.positiveState : 1;
        const long double needed = classifier.threshold * sum;
        return needed - scores[classifier.positiveState] <= 1e-12L * needed ? positive : 1 - positive;
    }
    const long double best = *std::ranges::max_element(scores);
    int first = 0;
    while (best - scores[first] > 1e-12L * best) {
        ++first;
    }
    return first;
}

Node buildFromTable(DiagramBuilder& builder, const std::vector<int>& decisions, Instance& instance, int level) {
    const DiagramShape& shape = builder.shape();
    if (level == static_cast<int>(instance.size())) {
        std::size_t index = 0;
        for (std::size_t feature = 0; feature < instance.size(); ++feature) {
            index = index * shape.stateCounts[feature] + instance[feature];
        }
        return builder.sink(decisions[index]);
    }
    std::vector<Node> children;
    for (int state = 0; state < shape.stateCounts[shape.order[level]]; ++state) {
        instance[shape.order[level]] = state;
        children.push_back(buildFromTable(builder, decisions, instance, level + 1));
    }
    return builder.node(level, children);
}

} // namespace

std::vector<Instance> allInstances(const std::vector<int>& stateCounts) {
    std::vector<Instance> instances;
    Instance instance(stateCounts.size());
    do {
        instances.push_back(instance);
    } while (advance(instance, stateCounts));
    return instances;
}

long double bruteProbability(const Network& network, const Evidence& evidence) {
    long double sum = 0;
    forEachWorld(network, [&](const std::vector<int>& states, long double probability) {
        const auto agrees = [](int seen, int state) { return seen == unobserved || seen == state; };
        sum += std::ranges::equal(evidence, states, agrees) ? probability : 0;
    });
    return sum;
}

std::vector<std::vector<long double>> bruteScores(const Network& network, const Classifier& classifier) {
    std::vector<std::vector<long double>> scores(
        static_cast<std::size_t>(jointStateCount(network, classifier.features)),
        std::vector<long double>(static_cast<std::size_t>(jointStateCount(network, classifier.classes))));
    forEachWorld(network, [&](const std::vector<int>& states, long double probability) {
        scores[jointIndex(network, classifier.features, states)][jointIndex(network, classifier.classes, states)] +=
            probability;
    });
    return scores;
}

std::vector<int> bruteDecisions(const Network& network, const Classifier& classifier) {
    std::vector<int> decisions;
    for (const auto& scoresOfInstance : bruteScores(network, classifier)) {
        decisions.push_back(applyRule(classifier, scoresOfInstance));
    }
    return decisions;
}

Diagram diagramFromTable(const DiagramShape& shape, const std::vector<int>& decisions) {
    DiagramBuilder builder(shape);
    Instance instance(shape.order.size());
    return builder.finish(buildFromTable(builder, decisions, instance, 0));
}

std::vector<int> tableOfDiagram(const Diagram& diagram) {
    std::vector<int> decisions;
    Instance instance(diagram.featureCount());
    do {
        decisions.push_back(diagram.evaluate(instance));
    } while (advance(instance, diagram.shape().stateCounts));
    return decisions;
}

} // namespace oddscope::testing
