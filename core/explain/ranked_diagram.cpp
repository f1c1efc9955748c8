#include "core/explain/ranked_diagram.h"

#include <algorithm>

namespace oddscope {

std::optional<RankedDiagram> RankedDiagram::of(const Diagram& diagram, const Control& control) {
    if (diagram.decisionCount() != 2) {
        return std::nullopt;
    }
    RankedDiagram ranked(diagram, control);
    return ranked.ranksHold(control) ? std::optional(std::move(ranked)) : std::nullopt;
}

RankedDiagram::RankedDiagram(const Diagram& diagram, const Control& control)
    : diagram_(&diagram), ranks_(diagram.size()), worstChildren_(diagram.size()) {
    ranks_[diagram.sink(1)] = 1;
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        if (constexpr Node nodesBetweenChecks = 4096; node % nodesBetweenChecks == 0) {
            control.check();
        }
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
bool RankedDiagram::ranksHold(const Control& control) const {
    const auto rank = [&](Node node) { return ranks_[node]; };
    std::vector<Node> nodes = {diagram_->root()};
    std::vector<Node> below;
    for (int level = 0; level < diagram_->featureCount(); ++level) {
        below.clear();
        for (int state = 0; state < diagram_->stateCount(diagram_->order()[level]); ++state) {
            control.check();
            const auto start = std::ssize(below);
            for (const Node node : nodes) {
                below.push_back(step(node, level, state, 0));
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

Node RankedDiagram::step(Node node, int level, int state, int decision) const {
    if (state != unobserved) {
        return follow(*diagram_, node, level, state);
    }
    return diagram_->level(node) == level ? worstChildren_[node][decision] : node;
}

// A cost that reaches no better node than a lower one is dropped, so a level holds no more entries than it has nodes.
std::optional<RankedDiagram::Reach> RankedDiagram::cheapest(const Instance& instance, int decision, Move move) {
    const int wanted = move == Move::Keep ? decision : 1 - decision;
    reached_.assign(1, {diagram_->root()});
    payments_.clear();
    for (int level = 0; level < diagram_->featureCount(); ++level) {
        const int feature = diagram_->order()[level];
        const int freeState = move == Move::Keep ? unobserved : instance[feature];
        const int paidState = move == Move::Keep ? instance[feature] : unobserved;
        next_.clear();
        for (const Reach& from : reached_) {
            const Node free = step(from.node, level, freeState, decision);
            if (!next_.empty() && next_.back().cost == from.cost && !isBetter(next_.back().node, free, wanted)) {
                next_.pop_back();
            }
            if (next_.empty() || isBetter(free, next_.back().node, wanted)) {
                next_.push_back({free, from.cost, from.lastPayment});
            }
            if (const Node paid = step(from.node, level, paidState, decision);
                isBetter(paid, next_.back().node, wanted)) {
                next_.push_back({paid, from.cost + 1, payments_.size()});
                payments_.push_back({feature, from.lastPayment});
            }
        }
        std::swap(reached_, next_);
    }
    return reached_.back().node == diagram_->sink(wanted) ? std::optional(reached_.back()) : std::nullopt;
}

std::optional<int> RankedDiagram::robustness(const Instance& instance, int decision) {
    const std::optional<Reach> found = cheapest(instance, decision, Move::Change);
    return found ? std::optional(found->cost) : std::nullopt;
}

FeatureSet RankedDiagram::shortestReason(const Instance& instance, int decision) {
    FeatureSet reason;
    for (std::size_t at = cheapest(instance, decision, Move::Keep).value().lastPayment; at != noPayment;
         at = payments_[at].earlier) {
        reason.push_back(payments_[at].feature);
    }
    std::ranges::sort(reason);
    return reason;
}

} // namespace oddscope
