#include "core/diagram/builder.h"

#include "core/base/error.h"
#include "core/base/machine.h"
#include "core/diagram/hash.h"

#include <algorithm>

namespace oddscope {
namespace {

constexpr std::size_t firstSlotCount = 256;
constexpr std::size_t mostEdges = std::size_t{1} << 31U;
constexpr std::size_t nodesPerCheck = 1 << 16;

} // namespace

DiagramBuilder::DiagramBuilder(DiagramShape shape, const Control& control)
    : shape_(std::move(shape)), control_(&control),
      levels_(shape_.decisionCount + 1, static_cast<int>(shape_.order.size())), firstChild_(levels_.size() + 1, 0),
      slots_(firstSlotCount) {}

Node DiagramBuilder::node(int level, std::span<const Node> newChildren) {
    if (std::ranges::all_of(newChildren, [&](Node child) { return child == newChildren.front(); })) {
        return newChildren.front();
    }
    if (levels_.size() * 2 >= slots_.size()) {
        grow();
    }
    const std::uint64_t hash = hashNodes(newChildren, static_cast<std::uint64_t>(level) << 32U);
    std::size_t slot = hash & (slots_.size() - 1);
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
        const auto found = static_cast<Node>(slots_[slot]);
        if (slots_[slot] >> 32U == hash && levels_[found] == level &&
            std::ranges::equal(children(found), newChildren)) {
            return found;
        }
    }
    if (children_.size() + newChildren.size() > children_.capacity()) {
        if (children_.size() > mostEdges) {
            throw LimitError(message("The diagram has grown past %1 edges.", mostEdges));
        }
        control_->requireMemory(2.0 * static_cast<double>(children_.size() * sizeof(Node)));
    }
    const Node made = size();
    slots_[slot] = hash << 32U | made;
    levels_.push_back(level);
    children_.insert(children_.end(), newChildren.begin(), newChildren.end());
    firstChild_.push_back(static_cast<std::uint32_t>(children_.size()));
    return made;
}

void DiagramBuilder::grow() {
    // The new slots, and as much again for the arrays of nodes that grow with them.
    control_->requireMemory(4.0 * static_cast<double>(slots_.size() * sizeof(std::uint64_t)));
    std::vector<std::uint64_t> larger;
    larger.reserve(slots_.size() * 2);
    preferHugePages(larger.data(), larger.capacity() * sizeof(std::uint64_t));
    larger.resize(slots_.size() * 2);
    for (std::size_t old = 0; old < slots_.size(); ++old) {
        if (slots_[old] != 0) {
            std::size_t slot = (slots_[old] >> 32U) & (larger.size() - 1);
            while (larger[slot] != 0) {
                slot = (slot + 1) & (larger.size() - 1);
            }
            larger[slot] = slots_[old];
        }
        if ((old + 1) % nodesPerCheck == 0) {
            control_->check();
        }
    }
    slots_ = std::move(larger);
}

Diagram DiagramBuilder::finish(Node root) const {
    control_->requireMemory(static_cast<double>((4 * levels_.size() + children_.size()) * sizeof(Node)));
    const auto levelCount = static_cast<int>(shape_.order.size());

    // The order in which a sweep from the top meets the nodes depends on the function alone.
    std::vector<std::vector<Node>> byLevel(levelCount + 1);
    std::vector<bool> met(size());
    byLevel[levels_[root]].push_back(root);
    std::size_t nodeCount = shape_.decisionCount + 1;
    std::size_t edgeCount = 0;
    for (int at = 0; at < levelCount; ++at) {
        for (const Node parent : byLevel[at]) {
            for (const Node child : children(parent)) {
                if (!met[child]) {
                    met[child] = true;
                    byLevel[levels_[child]].push_back(child);
                }
            }
            edgeCount += children(parent).size();
            if (++nodeCount % nodesPerCheck == 0) {
                control_->check();
            }
        }
    }

    Diagram diagram;
    diagram.shape_ = shape_;
    diagram.levels_.reserve(nodeCount);
    diagram.firstChild_.reserve(nodeCount + 1);
    diagram.children_.reserve(edgeCount);
    diagram.firstChild_.push_back(0);
    std::vector<Node> renamed(size());
    const auto append = [&](Node old) {
        renamed[old] = diagram.size();
        diagram.levels_.push_back(levels_[old]);
        for (const Node child : children(old)) {
            diagram.children_.push_back(renamed[child]);
        }
        diagram.firstChild_.push_back(static_cast<std::uint32_t>(diagram.children_.size()));
        if (diagram.size() % nodesPerCheck == 0) {
            control_->check();
        }
    };
    for (Node old = 0; isSink(old); ++old) {
        append(old);
    }
    for (int at = levelCount - 1; at >= 0; --at) {
        std::ranges::for_each(byLevel[at], append);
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
    return diagram;
}

} // namespace oddscope
