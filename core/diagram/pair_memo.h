#pragma once

#include "core/diagram/builder.h"
#include "core/diagram/work_budget.h"

#include <array>
#include <optional>

namespace oddscope {

/// Remembers a node for each pair of nodes.
class PairMemo {
public:
    /// The node for this pair, from `make()` the first time, which costs one step of `budget`. `make` may ask for
    /// other pairs.
    template <typename Make>
    Node get(Node a, Node b, WorkBudget& budget, const Make& make) {
        const auto fresh = static_cast<std::uint32_t>(entries_.size());
        const auto matches = [&](std::uint32_t number) { return entries_[number].a == a && entries_[number].b == b; };
        const std::uint32_t number = index_.findOrAdd(hashNodes(std::array{a, b}), matches, fresh, budget.control());
        if (number == fresh) {
            budget.spend();
            if (entries_.size() == entries_.capacity()) {
                budget.control().requireMemory(2.0 * static_cast<double>(entries_.size() * sizeof(Entry)));
            }
            entries_.push_back({a, b, 0});
            const Node made = make();
            entries_[number].result = made;
        }
        return entries_[number].result;
    }

private:
    struct Entry {
        Node a;
        Node b;
        Node result;
    };

    HashIndex index_;
    std::vector<Entry> entries_;
};

/// Bryant's apply: walks two diagrams of one order together, and builds the result of one operation on them. It meets
/// each pair of nodes once. A Source is a Diagram, or the builder itself.
template <typename Source>
class Combiner {
public:
    /// All arguments must outlive it.
    Combiner(const Source& first, const Source& second, DiagramBuilder& builder, WorkBudget& budget)
        : first_(first), second_(second), builder_(builder), budget_(budget), children_(builder.shape().order.size()) {}

    /// `shortcut(a, b)` is the operation: it gives the result where that is plain, and always for two sinks. If the
    /// operation commutes, it may put the two in order, which halves the pairs.
    template <typename Shortcut>
    Node combine(Node a, Node b, const Shortcut& shortcut) {
        if (const std::optional<Node> plain = shortcut(a, b)) {
            return *plain;
        }
        return known_.get(a, b, budget_, [&] {
            const int level = std::min(first_.level(a), second_.level(b));
            std::vector<Node>& children = children_[level];
            children.resize(builder_.shape().stateCounts[builder_.shape().order[level]]);
            for (int state = 0; state < std::ssize(children); ++state) {
                children[state] = combine(follow(first_, a, level, state), follow(second_, b, level, state), shortcut);
            }
            return builder_.node(level, children);
        });
    }

    void forget() { known_ = {}; }

private:
    const Source& first_;
    const Source& second_;
    DiagramBuilder& builder_;
    WorkBudget& budget_;
    PairMemo known_;
    std::vector<std::vector<Node>> children_; ///< scratch space by level
};

} // namespace oddscope
