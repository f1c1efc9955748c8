#include "core/compile/possible.h"

#include "core/compile/problem.h"
#include "core/diagram/pair_memo.h"
#include "core/inference/elimination_order.h"

#include <numeric>

namespace oddscope::compiler {
namespace {

constexpr Node yes = 0;
constexpr Node no = 1;
constexpr double costOfEdge = 30;

struct TooCostly {};

/// The variables whose tables can rule an instance out. A hidden variable that none of these mentions always has
/// some state left to take.
std::vector<int> constrainingTables(const Network& network, const Classifier& classifier) {
    VariableSet constrained = toSet(network, observedVariables(network, classifier));
    const std::vector<int> order = topologicalOrder(network);
    std::vector<int> tables;
    for (auto variable = order.rbegin(); variable != order.rend(); ++variable) {
        const std::vector<double>& table = network[*variable].table;
        if (constrained[*variable] && std::ranges::find(table, 0.0) != table.end()) {
            tables.push_back(*variable);
            for (const int parent : network[*variable].parents) {
                constrained[parent] = true;
            }
        }
    }
    return tables;
}

std::vector<int> hiddenVariablesInOrder(const Network& network, const Classifier& classifier,
                                        const std::vector<int>& tables, const Control& control) {
    const VariableSet isFeature = toSet(network, classifier.features);
    std::vector<Scope> scopes;
    for (const int variable : tables) {
        Scope scope = network[variable].parents;
        scope.push_back(variable);
        std::erase_if(scope, [&](int member) { return isFeature[member]; });
        std::ranges::sort(scope);
        scopes.push_back(std::move(scope));
    }
    auto order = findEliminationOrder(network, scopes, VariableSet(network.size()), control);
    if (!order) {
        throw TooCostly();
    }
    return *order;
}

/// Variable elimination with diagrams for factors. The hidden variables lie above the features, in the order in
/// which they go, so that removing one is a union of the root's children.
class Elimination {
public:
    Elimination(const Network& network, const std::vector<int>& variables, const Control& control, double mostCost)
        : network_(network), budget_(SIZE_MAX, control), allowance_(mostCost), levelOf_(network.size()),
          builder_(shapeOver(network, variables), control), children_(variables.size()) {
        for (int level = 0; level < static_cast<int>(variables.size()); ++level) {
            levelOf_[variables[level]] = level;
            children_[level].resize(network[variables[level]].states.size());
        }
    }

    Diagram run(const std::vector<int>& tables, int hiddenCount) {
        std::vector<std::vector<Node>> buckets(hiddenCount + 1);
        const auto file = [&](Node node) { buckets[std::min(builder_.level(node), hiddenCount)].push_back(node); };
        for (const int variable : tables) {
            file(supportOf(variable));
        }
        for (int level = 0; level < hiddenCount; ++level) {
            Node some = no;
            for (int state = 0; state < static_cast<int>(children_[level].size()); ++state) {
                some = combine(some, allOf(buckets[level], level, state), yes);
            }
            file(some);
            unions_.forget();
            intersections_.forget();
        }
        return builder_.finish(allOf(buckets[hiddenCount], -1, 0));
    }

private:
    static DiagramShape shapeOver(const Network& network, const std::vector<int>& variables) {
        DiagramShape shape{{}, std::vector<int>(variables.size()), 1};
        std::iota(shape.order.begin(), shape.order.end(), 0);
        for (const int variable : variables) {
            shape.stateCounts.push_back(network[variable].stateCount());
        }
        return shape;
    }

    Node allOf(const std::vector<Node>& nodes, int level, int state) {
        Node all = yes;
        for (const Node node : nodes) {
            all = combine(all, follow(builder_, node, level, state), no);
        }
        return all;
    }

    struct Axis {
        int level;
        std::size_t stride;
    };

    Node supportOf(int variable) {
        std::vector<Axis> axes{{levelOf_[variable], 1}};
        std::size_t stride = network_[variable].states.size();
        for (auto parent = network_[variable].parents.rbegin(); parent != network_[variable].parents.rend(); ++parent) {
            axes.push_back({levelOf_[*parent], stride});
            stride *= network_[*parent].states.size();
        }
        std::ranges::sort(axes, {}, &Axis::level);
        return supportOf(network_[variable].table.data(), axes);
    }

    Node supportOf(const double* entries, std::span<const Axis> axes) {
        if (axes.empty()) {
            return *entries > 0 ? yes : no;
        }
        std::vector<Node>& children = children_[axes.front().level];
        for (std::size_t state = 0; state < children.size(); ++state) {
            children[state] = supportOf(entries + state * axes.front().stride, axes.subspan(1));
        }
        return builder_.node(axes.front().level, children);
    }

    /// The union when `decisive` is yes, and the intersection when it is no.
    Node combine(Node first, Node second, Node decisive) {
        return (decisive == yes ? unions_ : intersections_).combine(first, second, [&](Node& a, Node& b) {
            if ((allowance_ -= costOfEdge) < 0) {
                throw TooCostly();
            }
            if (a > b) {
                std::swap(a, b);
            }
            return a == b || builder_.isSink(a) ? std::optional(a == decisive ? a : b) : std::nullopt;
        });
    }

    const Network& network_;
    WorkBudget budget_;
    double allowance_;
    std::vector<int> levelOf_;
    DiagramBuilder builder_;
    std::vector<std::vector<Node>> children_; ///< scratch space by level
    Combiner<DiagramBuilder> unions_{builder_, builder_, builder_, budget_};
    Combiner<DiagramBuilder> intersections_{builder_, builder_, builder_, budget_};
};

} // namespace

std::optional<Diagram> possibleInstances(const Network& network, const Classifier& classifier,
                                         const std::vector<int>& order, double mostCost, const Control& control) try {
    const std::vector<int> tables = constrainingTables(network, classifier);
    std::vector<int> variables = hiddenVariablesInOrder(network, classifier, tables, control);
    const auto hiddenCount = static_cast<int>(variables.size());
    for (const int feature : order) {
        variables.push_back(classifier.features[feature]);
    }
    return DiagramBuilder::relabelled(Elimination(network, variables, control, mostCost).run(tables, hiddenCount),
                                      {featureStateCounts(network, classifier), order, 1});
} catch (const TooCostly&) {
    return std::nullopt;
}

} // namespace oddscope::compiler
