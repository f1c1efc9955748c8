#include "core/diagram/paths.h"

#include "core/diagram/work_budget.h"

#include <algorithm>
#include <map>
#include <utility>

namespace oddscope {
namespace {

/// Finds the cheapest way down from any node, where a change of state costs 1 and the ends have given costs.
class Router {
public:
    static constexpr int barred = 1 << 29;

    Router(const Diagram& diagram, const Instance& instance)
        : diagram_(diagram), instance_(instance), costs_(diagram.size(), barred) {}

    void setCost(Node node, int cost) { costs_[node] = cost; }

    /// Works out the costs of the decision nodes from `first` up to but not including `end`.
    void spread(Node first, Node end, const Control& control) {
        for (Node node = std::max(first, diagram_.sinkCount()); node < end; ++node) {
            if (node % nodesPerCheck == 0) {
                control.check();
            }
            costs_[node] = std::min(barred, costOf(node, cheapestState(node)));
        }
    }

    /// Sets the states along the cheapest way from `node` to a sink or to `stop`.
    void walk(Node node, Node stop, Instance& routed) const {
        while (node != stop && !diagram_.isSink(node)) {
            const int state = cheapestState(node);
            routed[diagram_.feature(node)] = state;
            node = diagram_.child(node, state);
        }
    }

private:
    int costOf(Node node, int state) const {
        const int present = instance_[diagram_.feature(node)];
        return costs_[diagram_.child(node, state)] + (present == state || present == unobserved ? 0 : 1);
    }

    /// Among equals the present state wins, so that a path changes as late as it can.
    int cheapestState(Node node) const {
        const int feature = diagram_.feature(node);
        int best = std::max(instance_[feature], 0);
        for (int state = 0; state < diagram_.stateCount(feature); ++state) {
            if (costOf(node, state) < costOf(node, best)) {
                best = state;
            }
        }
        return best;
    }

    const Diagram& diagram_;
    const Instance& instance_;
    std::vector<int> costs_;
};

/// Leaves the instance as it is if it takes that branch already.
void takeBranch(const Diagram& diagram, Node node, Node child, Instance& instance) {
    int& state = instance[diagram.feature(node)];
    if (state == unobserved || diagram.child(node, state) != child) {
        const std::span<const Node> children = diagram.children(node);
        state = static_cast<int>(std::ranges::find(children, child) - children.begin());
    }
}

/// Numbers the paths through one node. Nodes above it have larger numbers than it has, and nodes below smaller ones.
class PathNumbering {
public:
    PathNumbering(const Diagram& diagram, Node via, const Control& control)
        : diagram_(diagram), via_(via), paths_(diagram.size()) {
        std::vector<Node> lastParent(diagram.size());
        for (Node node = 0; node < diagram.size(); ++node) {
            if (node % nodesPerCheck == 0) {
                control.check();
            }
            if (diagram.isSink(node)) {
                paths_[node] = (diagram.isSink(via) ? node == via : diagram.decision(node) != impossible) ? 1 : 0;
            }
            for (const Node child : diagram.children(node)) {
                if (std::exchange(lastParent[child], node) != node) {
                    paths_[node] += along(node, child);
                }
            }
        }
    }

    const Count& total() const { return paths_[diagram_.root()]; }

    /// From 0; nothing if the instance does not follow one of the paths.
    std::optional<Count> rankOf(const Instance& instance) const {
        const std::vector<Node> path = pathOf(diagram_, instance);
        if (!diagram_.isSink(path.back()) || paths_[path.back()].isZero() ||
            std::ranges::find(path, via_) == path.end()) {
            return std::nullopt;
        }
        Count rank;
        for (std::size_t step = 0; step + 1 < path.size(); ++step) {
            for (const Branch& branch : branchesOf(diagram_, path[step])) {
                if (branch.child == path[step + 1]) {
                    break;
                }
                rank += along(path[step], branch.child);
            }
        }
        return rank;
    }

    void follow(Count rank, Instance& instance) const {
        for (Node node = diagram_.root(); !diagram_.isSink(node);) {
            for (const Branch& branch : branchesOf(diagram_, node)) {
                const Count paths = along(node, branch.child);
                if (rank < paths) {
                    takeBranch(diagram_, node, branch.child, instance);
                    node = branch.child;
                    break;
                }
                rank -= paths;
            }
        }
    }

private:
    Count along(Node node, Node child) const { return node > via_ && child < via_ ? Count() : paths_[child]; }

    const Diagram& diagram_;
    Node via_;
    std::vector<Count> paths_;
};

} // namespace

std::vector<Branch> branchesOf(const Diagram& diagram, Node node) {
    std::vector<Branch> branches;
    std::map<Node, std::size_t> places;
    int state = 0;
    for (const Node child : diagram.children(node)) {
        const auto [place, isNew] = places.try_emplace(child, branches.size());
        if (isNew) {
            branches.push_back({child, {}});
        }
        branches[place->second].states.push_back(state++);
    }
    return branches;
}

std::vector<Node> pathOf(const Diagram& diagram, const Instance& instance) {
    std::vector<Node> path{diagram.root()};
    while (!diagram.isSink(path.back()) && instance[diagram.feature(path.back())] != unobserved) {
        path.push_back(diagram.child(path.back(), instance[diagram.feature(path.back())]));
    }
    return path;
}

std::vector<bool> coveredNodes(const Diagram& diagram, const Instance& partial) {
    std::vector<bool> covered(diagram.size());
    covered[diagram.root()] = true;
    for (Node node = diagram.root(); !diagram.isSink(node); --node) {
        if (!covered[node]) {
            continue;
        }
        const int feature = diagram.feature(node);
        for (int state = 0; state < diagram.stateCount(feature); ++state) {
            if (partial[feature] == unobserved || partial[feature] == state) {
                covered[diagram.child(node, state)] = true;
            }
        }
    }
    return covered;
}

Instance routeThrough(const Diagram& diagram, const Instance& instance, Node node, std::optional<Node> child,
                      const Control& control) {
    // The ways to the node and on from it test different features, so each can be made cheapest alone.
    Instance routed = instance;
    Router above(diagram, instance);
    above.setCost(node, 0);
    above.spread(node + 1, diagram.size(), control);
    above.walk(diagram.root(), node, routed);

    if (child) {
        takeBranch(diagram, node, *child, routed);
    }
    const Node start = child.value_or(node);
    Router below(diagram, instance);
    for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
        below.setCost(diagram.sink(decision), 0);
    }
    below.spread(0, start, control);
    below.walk(start, diagram.sink(impossible), routed);
    return routed;
}

NumberedPath stepPath(const Diagram& diagram, const Instance& instance, Node node, Step step, const Control& control) {
    const PathNumbering numbering(diagram, node, control);
    const Count& total = numbering.total();
    const std::optional<Count> present = numbering.rankOf(instance);
    Count rank;
    if (step == Step::Previous) {
        rank = (present && !present->isZero() ? *present : total) - 1;
    } else if (present && *present + 1 < total) {
        rank = *present + 1;
    }
    NumberedPath path{instance, rank + 1, total};
    numbering.follow(rank, path.instance);
    return path;
}

} // namespace oddscope
