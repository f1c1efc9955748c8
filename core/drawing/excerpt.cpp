#include "core/drawing/excerpt.h"

#include "core/network/graph.h"

#include <algorithm>

namespace oddscope {
namespace {

/// A breadth-first search from the classes.
struct Search {
    std::vector<int> order;
    std::vector<int> distance; ///< by variable; -1 out of reach
    std::vector<int> previous; ///< by variable; -1 at a class and out of reach
};

Search searchFrom(const Network& network, const std::vector<int>& classes) {
    Search search{classes, std::vector(network.size(), -1), std::vector(network.size(), -1)};
    for (const int variable : classes) {
        search.distance[variable] = 0;
    }
    std::vector<std::vector<int>> neighbours = childrenOf(network);
    for (std::size_t next = 0; next < search.order.size(); ++next) {
        const int from = search.order[next];
        neighbours[from].insert(neighbours[from].end(), network[from].parents.begin(), network[from].parents.end());
        for (const int to : neighbours[from]) {
            if (search.distance[to] < 0) {
                search.distance[to] = search.distance[from] + 1;
                search.previous[to] = from;
                search.order.push_back(to);
            }
        }
    }
    return search;
}

} // namespace

std::vector<std::vector<int>> excerptRows(const Network& network, const ExcerptRequest& request) {
    const Search search = searchFrom(network, request.classes);
    std::vector<bool> shown(network.size());
    int count = 0;
    const auto addChain = [&](int end, int most) {
        std::vector<int> chain;
        for (int variable = end; variable >= 0 && !shown[variable]; variable = search.previous[variable]) {
            chain.push_back(variable);
        }
        if (count + std::ssize(chain) <= most) {
            std::ranges::for_each(chain, [&](int variable) { shown[variable] = true; });
            count += static_cast<int>(chain.size());
        }
    };
    for (const std::vector<int>* variables : {&request.classes, &request.needed}) {
        std::ranges::for_each(*variables, [&](int variable) { addChain(variable, network.size()); });
    }

    std::vector<std::vector<int>> rows;
    for (const int variable : search.order) {
        if (std::ranges::count(request.spare, variable) > 0) {
            addChain(variable, request.most);
        }
    }
    for (const int variable : search.order) {
        if (shown[variable]) {
            rows.resize(search.distance[variable] + 1);
            rows.back().push_back(variable);
        }
    }
    std::vector<int> unlinked;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (shown[variable] && search.distance[variable] < 0) {
            unlinked.push_back(variable);
        }
    }
    if (!unlinked.empty()) {
        rows.push_back(std::move(unlinked));
    }
    return rows;
}

} // namespace oddscope
