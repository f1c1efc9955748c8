#include "core/diagram/layers.h"

#include "core/diagram/builder.h"
#include "core/diagram/tuple_table.h"

namespace oddscope {
namespace {

constexpr std::size_t nodesPerCheck = 1 << 16;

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
                const Node child = diagram.level(node) == level ? diagram.child(node, state) : node;
                if (position[child] >= next.size() || next[position[child]] != child) {
                    position[child] = static_cast<Node>(next.size());
                    next.push_back(child);
                }
                layer.children.push_back(level == levels.back() ? child : position[child]);
            }
        }
        recount(layer);
        layers_.push_back(std::move(layer));
        current = std::move(next);
    }
}

int Layers::levelOf(int wantedFeature) const {
    return static_cast<int>(std::ranges::find(layers_, wantedFeature, &Layer::feature) - layers_.begin());
}

void Layers::recount(Layer& layer) {
    cost_ -= layer.cost;
    layer.cost = 0;
    for (std::size_t first = 0; first < layer.children.size(); first += layer.stateCount) {
        Node differences = 0;
        for (std::size_t state = 1; state < layer.stateCount; ++state) {
            differences |= layer.children[first + state] ^ layer.children[first];
        }
        layer.cost += differences == 0 ? 1 : 2;
    }
    cost_ += layer.cost;
}

void Layers::swap(int level) {
    Layer& upper = layers_[level];
    Layer& lower = layers_[level + 1];
    const std::size_t nodes = width(level);
    TupleTable made(upper.stateCount, nodes * std::min<std::size_t>(lower.stateCount, 2), *control_);
    control_->requireMemory(static_cast<double>(nodes * lower.stateCount * sizeof(Node)));
    std::vector<Node> edges(nodes * lower.stateCount);
    std::vector<Node> tuple(upper.stateCount);
    for (std::size_t node = 0; node < nodes; ++node) {
        const Node* children = &upper.children[node * upper.stateCount];
        for (std::size_t state = 0; state < lower.stateCount; ++state) {
            for (std::size_t other = 0; other < upper.stateCount; ++other) {
                tuple[other] = lower.children[children[other] * lower.stateCount + state];
            }
            edges[node * lower.stateCount + state] = made.intern(tuple);
        }
        if ((node + 1) % nodesPerCheck == 0) {
            control_->check();
        }
    }
    constexpr std::size_t overhead = 32;
    work_ += edges.size() * upper.stateCount + overhead;
    std::swap(upper.feature, lower.feature);
    std::swap(upper.stateCount, lower.stateCount);
    upper.children = std::move(edges);
    lower.children = std::move(made).release();
    recount(upper);
    recount(lower);
}

void Layers::move(int from, int to) {
    for (; from < to; ++from) {
        swap(from);
    }
    for (; from > to; --from) {
        swap(from - 1);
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
