#include "core/diagram/builder.h"

#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/diagram/work_budget.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

constexpr std::size_t mostEdges = std::size_t{1} << 31U;

bool ordersEachFeatureOnce(const Diagram& diagram) {
    std::vector<int> features(diagram.shape().stateCounts.size());
    std::iota(features.begin(), features.end(), 0);
    std::vector<int> ordered = diagram.order();
    std::ranges::sort(ordered);
    return ordered == features;
}

/// What every loop over a diagram's nodes relies on.
bool isNumberedBottomUp(const Diagram& diagram) {
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        const auto liesBelow = [&](Node child) { return child < node && diagram.level(child) > diagram.level(node); };
        if (diagram.level(node) < 0 || diagram.level(node) > diagram.level(node - 1) ||
            !std::ranges::all_of(diagram.children(node), liesBelow)) {
            return false;
        }
    }
    return diagram.decisionNodeCount() == 0 || diagram.root() == diagram.size() - 1;
}

} // namespace

DiagramBuilder::DiagramBuilder(DiagramShape shape, const Control& control)
    : shape_(std::move(shape)), control_(&control),
      levels_(shape_.decisionCount + 1, static_cast<int>(shape_.order.size())), firstChild_(levels_.size() + 1, 0),
      tables_(shape_.order.size()) {}

Node DiagramBuilder::node(int level, std::span<const Node> newChildren) {
    if (std::ranges::all_of(newChildren, [&](Node child) { return child == newChildren.front(); })) {
        return newChildren.front();
    }
    ODDSCOPE_ASSERT(std::ssize(newChildren) == shape_.stateCounts[shape_.order[level]]);
    ODDSCOPE_ASSERT(std::ranges::all_of(newChildren, [&](Node child) { return levels_.at(child) > level; }));
    const auto matches = [&](Node known) {
        // For a few children this beats std::equal, which calls the library.
        return std::mismatch(newChildren.begin(), newChildren.end(), children(known).begin()).first ==
               newChildren.end();
    };
    const Node made = size();
    if (const Node found = tables_[level].findOrAdd(hashNodes(newChildren), matches, made, *control_); found != made) {
        return found;
    }
    if (children_.size() + newChildren.size() > children_.capacity()) {
        if (children_.size() > mostEdges) {
            throw LimitError(message("The diagram has grown past %1 edges.", mostEdges));
        }
        // The other two arrays of nodes grow at about the same time.
        control_->requireMemory(2.0 * static_cast<double>((children_.size() + 2 * levels_.size()) * sizeof(Node)));
    }
    levels_.push_back(level);
    children_.insert(children_.end(), newChildren.begin(), newChildren.end());
    firstChild_.push_back(static_cast<std::uint32_t>(children_.size()));
    return made;
}

void DiagramBuilder::appendChildren(std::span<const Node> parents, std::vector<Node>& edges) const {
    const std::size_t states = parents.empty() ? 0 : children(parents.front()).size();
    const std::size_t start = edges.size();
    edges.resize(start + parents.size() * states);
    for (std::size_t at = 0; at < parents.size(); ++at) {
        for (std::size_t state = 0; state < states; ++state) {
            edges[start + at * states + state] = children_[firstChild_[parents[at]] + state];
        }
        if ((at + 1) % nodesPerCheck == 0) {
            control_->check();
        }
    }
}

// The nodes lie scattered in memory. Each loop here reads one array and has no branch that depends on it, so the
// processor waits for many at once.
Diagram DiagramBuilder::finish(Node root) const {
    control_->requireMemory(static_cast<double>((4 * levels_.size() + children_.size()) * sizeof(Node)));
    const auto levelCount = static_cast<int>(shape_.order.size());

    // The order in which a walk from the top meets the nodes depends on the function alone.
    std::vector<std::vector<Node>> byLevel(levelCount + 1);
    std::vector<bool> met(size());
    byLevel[levels_[root]].push_back(root);
    std::size_t nodeCount = shape_.decisionCount + 1;
    std::size_t edgeCount = 0;
    for (int at = 0; at < levelCount; ++at) {
        std::vector<Node> edges;
        appendChildren(byLevel[at], edges);
        nodeCount += byLevel[at].size();
        edgeCount += edges.size();
        std::size_t fresh = 0;
        for (const Node child : edges) {
            edges[fresh] = child;
            fresh += met[child] ? 0 : 1;
            met[child] = true;
        }
        for (const Node child : std::span(edges).first(fresh)) {
            byLevel[levels_[child]].push_back(child);
        }
    }

    Diagram diagram;
    diagram.shape_ = shape_;
    diagram.levels_.reserve(nodeCount);
    diagram.firstChild_.reserve(nodeCount + 1);
    diagram.children_.reserve(edgeCount);
    diagram.firstChild_.push_back(0);
    std::vector<Node> renamed(size());
    byLevel[levelCount].resize(shape_.decisionCount + 1);
    std::iota(byLevel[levelCount].begin(), byLevel[levelCount].end(), 0); // every sink stays, reached or not
    for (int at = levelCount; at >= 0; --at) {
        const std::size_t start = diagram.children_.size();
        appendChildren(byLevel[at], diagram.children_);
        for (Node& child : std::span(diagram.children_).subspan(start)) {
            child = renamed[child];
        }
        const std::uint32_t states = at < levelCount ? shape_.stateCounts[shape_.order[at]] : 0;
        for (const Node old : byLevel[at]) {
            renamed[old] = diagram.size();
            diagram.levels_.push_back(at);
            diagram.firstChild_.push_back(diagram.firstChild_.back() + states);
        }
    }
    diagram.root_ = renamed[root];
    return relabelled(std::move(diagram), shape_);
}

Diagram DiagramBuilder::relabelled(Diagram diagram, DiagramShape shape) {
    const auto levelCount = static_cast<int>(shape.order.size());
    const int added = levelCount - diagram.featureCount();
    for (int& level : diagram.levels_) {
        level += added;
    }
    diagram.levelOfFeature_.resize(levelCount);
    for (int level = 0; level < levelCount; ++level) {
        diagram.levelOfFeature_[shape.order[level]] = level;
    }
    diagram.shape_ = std::move(shape);
    ODDSCOPE_ASSERT(ordersEachFeatureOnce(diagram));
    ODDSCOPE_ASSERT(isNumberedBottomUp(diagram));
    return diagram;
}

} // namespace oddscope
