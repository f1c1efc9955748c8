#include "core/explain/verify/dominance.h"

#include "core/explain/verify/regions.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddscope {
namespace {

constexpr std::size_t mostOpenChains = 4;
constexpr int stepsPerProof = 48;

} // namespace

Dominance::Dominance(const Diagram& diagram, const Control& control) : diagram_(diagram), facts_(diagram.size()) {
    // The impossible sink's NaN spreads to every node that reaches it.
    std::vector<double> means(diagram.size(), std::numeric_limits<double>::quiet_NaN());
    for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
        facts_[diagram.sink(decision)] = {decision, decision};
        means[diagram.sink(decision)] = decision;
    }
    std::vector<std::pair<double, Node>> level;
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        double sum = 0;
        for (const Node child : diagram.children(node)) {
            facts_[node].lowest = std::min(facts_[node].lowest, facts_[child].lowest);
            facts_[node].highest = std::max(facts_[node].highest, facts_[child].highest);
            sum += means[child];
        }
        means[node] = sum / static_cast<double>(diagram.children(node).size());
        if (!std::isnan(sum)) {
            level.emplace_back(means[node], node);
        }
        if (node + 1 == diagram.size() || diagram.level(node + 1) != diagram.level(node)) {
            std::ranges::sort(level);
            formChains(level, control);
            level.clear();
        }
    }
}

void Dominance::formChains(const std::vector<std::pair<double, Node>>& nodes, const Control& control) {
    std::vector<Node> ends; // the latest first
    for (Node rank = 0; rank < nodes.size(); ++rank) {
        if (rank % 4096 == 0) {
            control.check();
        }
        const Node node = nodes[rank].second;
        const auto end = std::ranges::find_if(ends, [&](Node last) {
            int steps = stepsPerProof;
            return proveAtMost(last, node, steps);
        });
        facts_[node].rank = rank;
        facts_[node].chain = end == ends.end() ? node : facts_[*end].chain;
        if (end != ends.end()) {
            ends.erase(end);
        } else if (ends.size() == mostOpenChains) {
            ends.pop_back();
        }
        ends.insert(ends.begin(), node);
    }
}

bool Dominance::proveAtMost(Node first, Node second, int& stepsLeft) const {
    if (knownAtMost(first, second)) {
        return true;
    }
    const int level = std::min(diagram_.level(first), diagram_.level(second));
    const bool knownAbove = knownAtMost(second, first);
    if (knownAbove || --stepsLeft < 0) {
        return false;
    }
    for (int state = 0; state < diagram_.stateCount(diagram_.order()[level]); ++state) {
        if (!proveAtMost(follow(diagram_, first, level, state), follow(diagram_, second, level, state), stepsLeft)) {
            return false;
        }
    }
    return true;
}

} // namespace oddscope
