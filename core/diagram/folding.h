#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

#include <climits>
#include <set>

namespace oddscope {

/// The part of a diagram that is small enough to draw. An open node is drawn with its branches. A decision node that
/// such a branch reaches but that is not open is a fold, and stands for everything below it.
class Excerpt {
public:
    /// Nothing is open. The diagram must outlive the excerpt.
    explicit Excerpt(const Diagram& diagram) : diagram_(&diagram), levelWeights_(diagram.featureCount() + 1) {}

    /// Sinks are ignored. The caller sees to it that each node is the root or has an open parent.
    void open(std::span<const Node> nodes);
    /// Opens the nodes that are nearest to `seeds`, from above, until the weight reaches `wanted`. Each seed must be
    /// open or a fold. No level grows once its own weight reaches `wantedPerLevel`. If `allowed` has a flag per node,
    /// the others stay as they are.
    void spread(std::span<const Node> seeds, int wanted, int wantedPerLevel = INT_MAX,
                const std::vector<bool>& allowed = {});
    /// Opens the folds that hide nothing but themselves.
    void openBareFolds();

    /// How much room a drawing takes: one for each branch, and four for a branch that needs a label.
    int weight() const { return weight_; }
    /// Both from the top down.
    std::vector<Node> openNodes() const { return {open_.rbegin(), open_.rend()}; }
    std::vector<Node> folds() const;

private:
    void openNode(Node node);
    bool isFolded(Node node) const { return !diagram_->isSink(node) && !open_.contains(node); }

    const Diagram* diagram_;
    std::set<Node> open_;
    std::vector<int> levelWeights_;
    int weight_ = 0;
};

/// For each of `tops`, the number of decision nodes that it reaches, itself included.
std::vector<std::size_t> countNodesFrom(const Diagram& diagram, std::span<const Node> tops,
                                        const Control& control = Control::none());

} // namespace oddscope
