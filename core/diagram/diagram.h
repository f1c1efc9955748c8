#pragma once

#include "core/network/classifier.h"

#include <cstdint>

namespace oddscope {

/// Nodes are numbered: first a sink per decision, then the sink for impossible instances, then the decision nodes,
/// each after all its children. So a loop over rising numbers works bottom-up, with no recursion.
using Node = std::uint32_t;

/// What a diagram is over.
struct DiagramShape {
    std::vector<int> stateCounts; ///< by feature
    std::vector<int> order;       ///< every feature once, the top level first
    int decisionCount = 2;

    bool operator==(const DiagramShape&) const = default;
};

/// A reduced ordered decision diagram. It never changes, so threads may share it. Every decision node is reachable,
/// though a sink may not be. The numbering is canonical: for one shape, equal functions are equal diagrams.
class Diagram {
public:
    const DiagramShape& shape() const { return shape_; }
    int featureCount() const { return static_cast<int>(shape_.order.size()); }
    int stateCount(int feature) const { return shape_.stateCounts[feature]; }
    int decisionCount() const { return shape_.decisionCount; }
    const std::vector<int>& order() const { return shape_.order; }
    int levelOfFeature(int feature) const { return levelOfFeature_[feature]; }

    Node root() const { return root_; }
    /// One past the last node, sinks included.
    Node size() const { return static_cast<Node>(levels_.size()); }
    /// Also the number of the first decision node.
    Node sinkCount() const { return static_cast<Node>(shape_.decisionCount) + 1; }
    std::size_t decisionNodeCount() const { return size() - sinkCount(); }

    bool isSink(Node node) const { return node < sinkCount(); }
    /// `decision` may be `impossible`.
    Node sink(int decision) const { return decision == impossible ? sinkCount() - 1 : static_cast<Node>(decision); }
    /// Of a sink; may be `impossible`.
    int decision(Node sink) const { return sink == sinkCount() - 1 ? impossible : static_cast<int>(sink); }

    /// Sinks lie at level featureCount(). Levels never rise with the node number.
    int level(Node node) const { return levels_[node]; }
    /// Of a decision node.
    int feature(Node node) const { return shape_.order[levels_[node]]; }
    /// One per state; none for a sink.
    std::span<const Node> children(Node node) const {
        return {children_.data() + firstChild_[node], children_.data() + firstChild_[node + 1]};
    }
    Node child(Node node, int state) const { return children_[firstChild_[node] + state]; }

    /// The decision of a whole instance, or `impossible`. Throws InputError where its path needs a missing state.
    int evaluate(std::span<const int> instance) const;

    bool operator==(const Diagram&) const = default;

private:
    friend class DiagramBuilder;

    DiagramShape shape_;
    std::vector<int> levelOfFeature_;
    Node root_ = 0;
    std::vector<int> levels_;
    std::vector<std::uint32_t> firstChild_;
    std::vector<Node> children_;
};

/// Where `state` of the feature at `level` leads from `node`: to `node` itself when it skips that level. `nodes` is a
/// Diagram, or one that is being built.
template <typename Nodes>
Node follow(const Nodes& nodes, Node node, int level, int state) {
    return nodes.level(node) == level ? nodes.children(node)[state] : node;
}

} // namespace oddscope
