#include "core/network/graph.h"

namespace oddscope {

VariableSet toSet(const Network& network, std::span<const int> variables) {
    VariableSet set(network.size());
    for (const int variable : variables) {
        set[variable] = true;
    }
    return set;
}

std::vector<std::vector<int>> childrenOf(const Network& network) {
    std::vector<std::vector<int>> children(network.size());
    for (int variable = 0; variable < network.size(); ++variable) {
        for (const int parent : network[variable].parents) {
            children[parent].push_back(variable);
        }
    }
    return children;
}

std::vector<int> leavesOf(const Network& network) {
    const auto children = childrenOf(network);
    std::vector<int> leaves;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (children[variable].empty()) {
            leaves.push_back(variable);
        }
    }
    return leaves;
}

std::vector<int> topologicalOrder(const Network& network) {
    const auto children = childrenOf(network);
    std::vector<std::size_t> waiting(network.size());
    std::vector<int> order;
    for (int variable = 0; variable < network.size(); ++variable) {
        waiting[variable] = network[variable].parents.size();
        if (waiting[variable] == 0) {
            order.push_back(variable);
        }
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const int child : children[order[next]]) {
            if (--waiting[child] == 0) {
                order.push_back(child);
            }
        }
    }
    return order;
}

std::vector<int> directedPath(const Network& network, int from, int to) {
    std::vector<int> successor(network.size(), -1);
    successor[to] = to;
    std::vector<int> queue{to};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int parent : network[queue[next]].parents) {
            if (successor[parent] < 0) {
                successor[parent] = queue[next];
                queue.push_back(parent);
            }
        }
    }
    if (successor[from] < 0) {
        return {};
    }
    std::vector<int> path{from};
    while (path.back() != to) {
        path.push_back(successor[path.back()]);
    }
    return path;
}

VariableSet ancestorsOf(const Network& network, std::span<const int> variables) {
    VariableSet found = toSet(network, variables);
    std::vector<int> open(variables.begin(), variables.end());
    while (!open.empty()) {
        const int variable = open.back();
        open.pop_back();
        for (const int parent : network[variable].parents) {
            if (!found[parent]) {
                found[parent] = true;
                open.push_back(parent);
            }
        }
    }
    return found;
}

std::vector<int> arcsAwayFrom(const Network& network, std::span<const int> sources) {
    const auto children = childrenOf(network);
    std::vector<int> distances(network.size(), network.size());
    std::vector<int> queue(sources.begin(), sources.end());
    for (const int source : sources) {
        distances[source] = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int variable = queue[next];
        for (const auto* neighbours : {&children[variable], &network[variable].parents}) {
            for (const int neighbour : *neighbours) {
                if (distances[neighbour] == network.size()) {
                    distances[neighbour] = distances[variable] + 1;
                    queue.push_back(neighbour);
                }
            }
        }
    }
    return distances;
}

// Shachter's Bayes ball: it passes through hidden variables and bounces back up from observed ones.
VariableSet connectedTo(const Network& network, std::span<const int> sources, const VariableSet& observed) {
    struct Visit {
        int variable;
        bool fromChild;
    };
    const auto children = childrenOf(network);
    VariableSet reached(network.size());
    VariableSet sentUp(network.size());
    VariableSet sentDown(network.size());
    std::vector<Visit> open;
    for (const int source : sources) {
        open.push_back({source, true});
    }
    while (!open.empty()) {
        const auto [variable, fromChild] = open.back();
        open.pop_back();
        reached[variable] = true;
        if (fromChild != observed[variable] && !sentUp[variable]) {
            sentUp[variable] = true;
            for (const int parent : network[variable].parents) {
                open.push_back({parent, true});
            }
        }
        if (!observed[variable] && !sentDown[variable]) {
            sentDown[variable] = true;
            for (const int child : children[variable]) {
                open.push_back({child, false});
            }
        }
    }
    return reached;
}

} // namespace oddscope
