#include "core/diagram/layers.h"

#include "core/diagram/builder.h"
#include "core/diagram/tuple_table.h"
#include "core/diagram/work_budget.h"

#include <array>
#include <bit>

namespace oddscope {
namespace {

/// A TupleTable for at most `most` pairs. Whether a pair is new is a toss-up that the processor cannot predict, so
/// intern() does the same in both cases.
class PairTable {
public:
    PairTable(std::size_t most, const Control& control) {
        control.requireMemory(40.0 * static_cast<double>(most));
        pairs_.resize(most + 1);
        slots_.resize(std::bit_ceil(3 * most));
    }

    std::uint32_t intern(std::span<const std::uint32_t> tuple) {
        const std::uint64_t pair = std::uint64_t{tuple[0]} << 32U | tuple[1];
        pairs_[0] = pair; // so that a free slot ends the search as a match does
        std::size_t slot = hashNodes(tuple) & (slots_.size() - 1);
        while (pairs_[slots_[slot]] != pair) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        const std::uint32_t isNew = slots_[slot] == 0 ? 1 : 0;
        size_ += isNew;
        const std::uint32_t place = slots_[slot] += isNew * size_;
        pairs_[place] = pair;
        return place - 1;
    }

    std::vector<std::uint32_t> release() && {
        std::vector<std::uint32_t> items(2 * std::size_t{size_});
        for (std::size_t number = 0; number < size_; ++number) {
            items[2 * number] = static_cast<std::uint32_t>(pairs_[number + 1] >> 32U);
            items[2 * number + 1] = static_cast<std::uint32_t>(pairs_[number + 1]);
        }
        return items;
    }

private:
    std::uint32_t size_ = 0;
    std::vector<std::uint64_t> pairs_; ///< from place 1 on
    std::vector<std::uint32_t> slots_; ///< open addressing: a place in `pairs_`, or 0 when free
};

} // namespace

Layers::Layers(const Diagram& diagram, const Control& control) : control_(&control), constant_(diagram.root()) {
    std::vector<int> levels;
    for (Node node = diagram.root(); !diagram.isSink(node); --node) {
        if (levels.empty() || levels.back() != diagram.level(node)) {
            levels.push_back(diagram.level(node));
        }
    }
    std::vector<Node> current{diagram.root()};
    std::vector<Node> position(diagram.size());
    for (const int level : levels) {
        Layer layer{diagram.order()[level], static_cast<std::size_t>(diagram.stateCount(diagram.order()[level]))};
        control.requireMemory(static_cast<double>(2 * current.size() * layer.stateCount * sizeof(Node)));
        layer.children.reserve(current.size() * layer.stateCount);
        std::vector<Node> next;
        for (const Node node : current) {
            for (int state = 0; state < static_cast<int>(layer.stateCount); ++state) {
                const Node child = follow(diagram, node, level, state);
                if (position[child] >= next.size() || next[position[child]] != child) {
                    position[child] = static_cast<Node>(next.size());
                    next.push_back(child);
                }
                layer.children.push_back(level == levels.back() ? child : position[child]);
            }
        }
        layer.cost = costOf(layer);
        cost_ += layer.cost;
        layers_.push_back(std::move(layer));
        current = std::move(next);
    }
}

int Layers::levelOf(int wantedFeature) const {
    return static_cast<int>(std::ranges::find(layers_, wantedFeature, &Layer::feature) - layers_.begin());
}

std::size_t Layers::costOf(const Layer& layer) {
    std::size_t cost = 0;
    for (std::size_t first = 0; first < layer.children.size(); first += layer.stateCount) {
        Node differences = layer.children[first + layer.stateCount - 1] ^ layer.children[first];
        for (std::size_t state = 1; state + 1 < layer.stateCount; ++state) {
            differences |= layer.children[first + state] ^ layer.children[first];
        }
        cost += differences == 0 ? 1 : 2;
    }
    return cost;
}

void Layers::exchange(Swap& swap) {
    constexpr std::size_t overhead = 32;
    work_ += swap.upper.children.size() * swap.lower.stateCount + overhead;
    cost_ += swap.upper.cost + swap.lower.cost;
    std::swap(layers_[swap.level], swap.upper);
    std::swap(layers_[swap.level + 1], swap.lower);
    cost_ -= swap.upper.cost + swap.lower.cost;
}

void Layers::undoSwap() {
    exchange(tried_.back());
    tried_.pop_back();
}

void Layers::trySwap(int level) {
    const Layer& upper = layers_[level];
    const Layer& lower = layers_[level + 1];
    const std::size_t nodes = width(level);
    control_->requireMemory(static_cast<double>(nodes * lower.stateCount * sizeof(Node)));
    std::vector<Node> edges(nodes * lower.stateCount);
    const auto regroup = [&](auto made, auto tuple) {
        for (std::size_t node = 0; node < nodes; ++node) {
            const Node* children = &upper.children[node * tuple.size()];
            for (std::size_t state = 0; state < lower.stateCount; ++state) {
                for (std::size_t other = 0; other < tuple.size(); ++other) {
                    tuple[other] = lower.children[children[other] * lower.stateCount + state];
                }
                edges[node * lower.stateCount + state] = made.intern(tuple);
            }
            if ((node + 1) % nodesPerCheck == 0) {
                control_->check();
            }
        }
        return std::move(made).release();
    };
    std::vector<Node> below =
        upper.stateCount == 2 && lower.stateCount == 2
            ? regroup(PairTable(edges.size(), *control_), std::array<Node, 2>())
            : regroup(TupleTable(upper.stateCount, 2 * nodes, *control_), std::vector<Node>(upper.stateCount));
    Swap swap{level,
              {lower.feature, lower.stateCount, std::move(edges)},
              {upper.feature, upper.stateCount, std::move(below)}};
    swap.upper.cost = costOf(swap.upper);
    swap.lower.cost = costOf(swap.lower);
    exchange(tried_.emplace_back(std::move(swap)));
}

void Layers::move(int from, int to) {
    while (from != to) {
        trySwap(from < to ? from++ : --from);
        settle();
    }
}

Diagram Layers::toDiagram(const DiagramShape& shape) const {
    DiagramBuilder builder(shape, *control_);
    std::vector<Node> below;
    std::vector<Node> children;
    for (int at = size() - 1; at >= 0; --at) {
        const Layer& layer = layers_[at];
        const auto level = static_cast<int>(std::ranges::find(shape.order, layer.feature) - shape.order.begin());
        std::vector<Node> made(width(at));
        children.resize(layer.stateCount);
        for (std::size_t node = 0; node < made.size(); ++node) {
            for (std::size_t state = 0; state < layer.stateCount; ++state) {
                const Node child = layer.children[node * layer.stateCount + state];
                children[state] = below.empty() ? child : below[child];
            }
            made[node] = builder.node(level, children);
            if (node % nodesPerCheck == 0) {
                control_->check();
            }
        }
        below = std::move(made);
    }
    return builder.finish(below.empty() ? constant_ : below.front());
}

} // namespace oddscope
