#include "core/explain/cheapest_instance.h"

#include "core/diagram/work_budget.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

// A path may skip a feature, which then takes its cheapest state. So an edge counts only what it costs beyond that.
std::optional<Instance> cheapestInstance(const Diagram& diagram, const StateCosts& costsOf,
                                         const DecisionFilter& wanted, const Control& control) {
    Instance instance;
    std::vector<std::vector<double>> extras;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        const std::span<const double> costs = costsOf(feature);
        const auto cheapest = std::ranges::min_element(costs);
        if (*cheapest == HUGE_VAL) {
            return std::nullopt;
        }
        instance.push_back(static_cast<int>(cheapest - costs.begin()));
        std::ranges::transform(costs, std::back_inserter(extras.emplace_back()),
                               [&](double cost) { return cost - *cheapest; });
    }
    std::vector<double> distances(diagram.size(), HUGE_VAL);
    const auto through = [&](Node node, int state) {
        return extras[diagram.feature(node)][state] + distances[diagram.child(node, state)];
    };
    for (Node node = 0; node < diagram.size(); ++node) {
        if (node % nodesPerCheck == 0) {
            control.check();
        }
        if (diagram.isSink(node) && wanted(diagram.decision(node))) {
            distances[node] = 0;
        }
        for (int state = 0; state < std::ssize(diagram.children(node)); ++state) {
            distances[node] = std::min(distances[node], through(node, state));
        }
    }
    if (distances[diagram.root()] == HUGE_VAL) {
        return std::nullopt;
    }
    for (Node node = diagram.root(); !diagram.isSink(node);) {
        int& state = instance[diagram.feature(node)];
        for (int other = 0; other < std::ssize(diagram.children(node)); ++other) {
            state = through(node, other) < through(node, state) ? other : state;
        }
        node = diagram.child(node, state);
    }
    return instance;
}

} // namespace oddscope
