#include "core/inference/elimination_order.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace oddscope {
namespace {

constexpr double hopelessCost = 1e14;
/// So many neighbours cost more than hopelessCost, so their pairs need not be looked at.
constexpr std::size_t hopelessDegree = 48;

/// Joins the variables that share a factor.
class InteractionGraph {
public:
    InteractionGraph(int variables, const std::vector<Scope>& scopes) : neighbours_(variables) {
        for (const Scope& scope : scopes) {
            joinAll(scope);
        }
    }

    const Scope& neighbours(int variable) const { return neighbours_[variable]; }
    bool joined(int a, int b) const { return std::ranges::binary_search(neighbours_[a], b); }

    /// Returns the variables whose surroundings have changed.
    std::vector<int> eliminate(int variable) {
        const Scope around = std::exchange(neighbours_[variable], {});
        for (const int other : around) {
            neighbours_[other].erase(std::ranges::lower_bound(neighbours_[other], variable));
        }
        std::vector<int> changed = around;
        for (const auto& [a, b] : joinAll(around)) {
            std::ranges::set_intersection(neighbours_[a], neighbours_[b], std::back_inserter(changed));
        }
        std::ranges::sort(changed);
        changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
        return changed;
    }

private:
    /// Returns the new edges.
    std::vector<std::pair<int, int>> joinAll(const Scope& scope) {
        std::vector<std::pair<int, int>> added;
        for (const int a : scope) {
            for (const int b : scope) {
                if (a < b && !joined(a, b)) {
                    neighbours_[a].insert(std::ranges::lower_bound(neighbours_[a], b), b);
                    neighbours_[b].insert(std::ranges::lower_bound(neighbours_[b], a), a);
                    added.emplace_back(a, b);
                }
            }
        }
        return added;
    }

    std::vector<Scope> neighbours_;
};

enum class Greed { WeightedFill, Fill, FactorSize };
constexpr int greedCount = 3;

struct Order {
    std::vector<int> variables;
    double cost = 0;
};

double scoreOf(const Network& network, const InteractionGraph& graph, int variable, Greed greed) {
    const Scope& around = graph.neighbours(variable);
    if (around.size() >= hopelessDegree) {
        return hopelessCost;
    }
    double fill = 0;
    for (auto a = around.begin(); a != around.end(); ++a) {
        for (auto b = around.begin(); b != a; ++b) {
            if (!graph.joined(*a, *b)) {
                fill += greed == Greed::WeightedFill ? 1.0 * network[*a].stateCount() * network[*b].stateCount() : 1;
            }
        }
    }
    const double bits = std::log2(jointStateCount(network, around));
    constexpr double tieBreak = 1e-3;
    return greed == Greed::FactorSize && fill > 0 ? bits : fill + tieBreak * bits;
}

/// Gives up at a cost of `bound`.
std::optional<Order> searchGreedily(const Network& network, InteractionGraph graph, const std::vector<int>& variables,
                                    int attempt, double bound, const Control& control) {
    const auto greed = static_cast<Greed>(attempt % greedCount);
    const double noise = attempt < greedCount ? 0 : greed == Greed::FactorSize ? 0.15 : 0.6;
    Random random(static_cast<std::uint64_t>(attempt));
    std::vector<double> scores(network.variables.size());
    std::set<std::pair<double, int>> queue;
    const auto enqueue = [&](int variable) {
        scores[variable] = scoreOf(network, graph, variable, greed) * (1 + noise * random.uniform());
        queue.emplace(scores[variable], variable);
    };
    std::ranges::for_each(variables, enqueue);

    Order order;
    while (!queue.empty()) {
        control.check();
        const int variable = queue.extract(queue.begin()).value().second;
        order.variables.push_back(variable);
        order.cost += network[variable].stateCount() * jointStateCount(network, graph.neighbours(variable));
        if (order.cost >= bound) {
            return std::nullopt;
        }
        for (const int changed : graph.eliminate(variable)) {
            if (queue.erase({scores[changed], changed}) > 0) {
                enqueue(changed);
            }
        }
    }
    return order;
}

} // namespace

std::optional<std::vector<int>> findEliminationOrder(const Network& network, const std::vector<Scope>& scopes,
                                                     const VariableSet& kept, const Control& control) {
    std::vector<int> variables;
    VariableSet skipped = kept;
    for (const Scope& scope : scopes) {
        for (const int variable : scope) {
            if (!skipped[variable]) {
                skipped[variable] = true;
                variables.push_back(variable);
            }
        }
    }
    const InteractionGraph graph(network.size(), scopes);

    // One search takes about as long as this many multiplications; searching stops at a share of the work in sight.
    const double searchCost = 2000.0 * static_cast<double>(variables.size() + 1);
    constexpr int mostAttempts = 90;
    std::optional<std::vector<int>> best;
    double bestCost = hopelessCost;
    for (int attempt = 0; attempt < (best ? mostAttempts : greedCount) && attempt * searchCost <= bestCost; ++attempt) {
        if (auto order = searchGreedily(network, graph, variables, attempt, bestCost, control)) {
            best = std::move(order->variables);
            bestCost = order->cost;
        }
    }
    return best;
}

} // namespace oddscope
