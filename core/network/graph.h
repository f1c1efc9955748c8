#pragma once

#include "core/network/network.h"

namespace oddscope {

/// A flag per variable of a network.
using VariableSet = std::vector<bool>;

VariableSet toSet(const Network& network, std::span<const int> variables);

std::vector<std::vector<int>> childrenOf(const Network& network);
std::vector<int> leavesOf(const Network& network);

/// Parents before children. Variables on or below a cycle are left out.
std::vector<int> topologicalOrder(const Network& network);

/// The variables along a shortest directed path, both ends included; empty if there is none.
std::vector<int> directedPath(const Network& network, int from, int to);

/// By variable: the fewest arcs, in either direction, to one of `sources`; the network's size where there is no way.
std::vector<int> arcsAwayFrom(const Network& network, std::span<const int> sources);

/// `variables` and all their ancestors.
VariableSet ancestorsOf(const Network& network, std::span<const int> variables);

/// The variables that are not d-separated from `sources` given `observed`. An observed variable is included when it
/// is not d-separated from them given the other observed ones. Linear in the size of the graph.
VariableSet connectedTo(const Network& network, std::span<const int> sources, const VariableSet& observed);

} // namespace oddscope
