#pragma once

#include "core/diagram/diagram.h"
#include "core/diagram/hash_index.h"

namespace oddscope {

/// Makes nodes bottom-up through a unique table, so equal functions are equal nodes. Sinks have the same numbers as
/// in a Diagram. One thread at a time.
class DiagramBuilder {
public:
    /// `control` is asked before the tables grow, and must outlive the builder.
    explicit DiagramBuilder(DiagramShape shape, const Control& control = Control::none());

    const DiagramShape& shape() const { return shape_; }
    /// `decision` may be `impossible`.
    Node sink(int decision) const {
        return static_cast<Node>(decision == impossible ? shape_.decisionCount : decision);
    }
    /// The node that tests the feature at `level`, or the child itself when all children are the same.
    /// `children` must not point into this builder.
    Node node(int level, std::span<const Node> children);

    Node size() const { return static_cast<Node>(levels_.size()); }
    bool isSink(Node node) const { return node <= static_cast<Node>(shape_.decisionCount); }
    int level(Node node) const { return levels_[node]; }
    /// Valid until the next call of node().
    std::span<const Node> children(Node node) const {
        return {children_.data() + firstChild_[node], children_.data() + firstChild_[node + 1]};
    }

    /// The part that `root` reaches, renumbered canonically.
    Diagram finish(Node root) const;

    /// The same nodes under another shape, which adds or removes untested features at the top.
    static Diagram relabelled(Diagram diagram, DiagramShape shape);

private:
    /// `parents` are of one level.
    void appendChildren(std::span<const Node> parents, std::vector<Node>& edges) const;

    DiagramShape shape_;
    const Control* control_;
    std::vector<int> levels_;
    std::vector<std::uint32_t> firstChild_;
    std::vector<Node> children_;
    /// By level. Work tends to stay at a few levels, whose tables then fit the processor's cache.
    std::vector<HashIndex> tables_;
};

} // namespace oddscope
