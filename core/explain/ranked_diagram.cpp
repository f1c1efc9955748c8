#include "core/explain/ranked_diagram.h"

#include <algorithm>

namespace oddscope {

std::optional<RankedDiagram> RankedDiagram::of(const Diagram& diagram) {
    if (diagram.decisionCount() != 2) {
        return std::nullopt;
    }
    RankedDiagram ranked(diagram);
    return ranked.ranksHold() ? std::optional(std::move(ranked)) : std::nullopt;
}

RankedDiagram::RankedDiagram(const Diagram& diagram)
    : diagram_(&diagram), ranks_(diagram.size()), worstChildren_(diagram.size()) {
    ranks_[diagram.sink(1)] = 1;
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        const std::span<const Node> children = diagram.children(node);
        const auto [lowest, highest] = std::ranges::minmax(children, {}, [&](Node child) { return ranks_[child]; });
        worstChildren_[node] = {highest, lowest};
        for (const Node child : children) {
            ranks_[node] += ranks_[child] / static_cast<double>(children.size());
        }
    }
}

// If every state keeps the order of the nodes from one level to the next, then so does every instance down to the
// sinks. That proves the ranks, whatever rounding did to them.
bool RankedDiagram::ranksHold() const {
    const auto rank = [&](Node node) { return ranks_[node]; };
    std::vector<Node> nodes = {diagram_->root()};
    std::vector<Node> below;
    for (int level = 0; level < diagram_->featureCount(); ++level) {
        below.clear();
        for (int state = 0; state < diagram_->stateCount(diagram_->order()[level]); ++state) {
            const auto start = std::ssize(below);
            for (const Node node : nodes) {
                below.push_back(follow(node, level, state, 0));
            }
            if (!std::ranges::is_sorted(below.begin() + start, below.end(), {}, rank)) {
                return false;
            }
            std::ranges::inplace_merge(below, below.begin() + start, {}, rank);
            below.erase(std::unique(below.begin(), below.end()), below.end());
        }
        if (std::ranges::adjacent_find(below, {}, rank) != below.end()) {
            return false;
        }
        std::swap(nodes, below);
    }
    return std::ranges::find(nodes, diagram_->sink(impossible)) == nodes.end();
}

Node RankedDiagram::follow(Node node, int level, int state, int decision) const {
    if (diagram_->level(node) != level) {
        return node;
    }
    return state == unobserved ? worstChildren_[node][decision] : diagram_->child(node, state);
}

std::optional<int> RankedDiagram::robustness(const Instance& instance, int decision) {
    // The worst node that each number of changes reaches. More changes than reach the other sink are of no use.
    const Node other = diagram_->sink(1 - decision);
    reached_.assign(1, diagram_->root());
    for (int level = 0; level < diagram_->featureCount(); ++level) {
        const int state = instance[diagram_->order()[level]];
        if (reached_.back() != other) {
            reached_.push_back(reached_.back());
        }
        for (std::size_t changes = reached_.size() - 1; changes > 0; --changes) {
            const Node kept = follow(reached_[changes], level, state, decision);
            const Node changed = follow(reached_[changes - 1], level, unobserved, decision);
            reached_[changes] = isBetter(kept, changed, decision) ? changed : kept;
        }
        reached_[0] = follow(reached_[0], level, state, decision);
    }
    const auto first = std::ranges::find(reached_, other);
    return first == reached_.end() ? std::nullopt : std::optional(static_cast<int>(first - reached_.begin()));
}

FeatureSet RankedDiagram::shortestReason(const Instance& instance, int decision) {
    // The best node that each number of kept features ensures, when all others take their worst states.
    const Node own = diagram_->sink(decision);
    const std::size_t width = instance.size() + 1;
    reached_.assign(1, diagram_->root());
    keeps_.assign(width * width, 0);
    for (int level = 0; level < diagram_->featureCount(); ++level) {
        const int state = instance[diagram_->order()[level]];
        if (reached_.back() != own) {
            reached_.push_back(reached_.back());
        }
        for (std::size_t count = reached_.size() - 1; count > 0; --count) {
            const Node freed = follow(reached_[count], level, unobserved, decision);
            const Node kept = follow(reached_[count - 1], level, state, decision);
            const bool keeps = isBetter(kept, freed, decision);
            keeps_[level * width + count] = static_cast<char>(keeps);
            reached_[count] = keeps ? kept : freed;
        }
        reached_[0] = follow(reached_[0], level, unobserved, decision);
    }
    FeatureSet reason;
    auto count = std::ranges::find(reached_, own) - reached_.begin();
    for (int level = diagram_->featureCount() - 1; level >= 0; --level) {
        if (keeps_[level * width + count] != 0) {
            reason.push_back(diagram_->order()[level]);
            --count;
        }
    }
    std::ranges::sort(reason);
    return reason;
}

} // namespace oddscope
