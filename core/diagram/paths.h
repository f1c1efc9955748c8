#pragma once

#include "core/base/control.h"
#include "core/base/count.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// An edge as people see it: all the states of a node that lead to one child.
struct Branch {
    Node child = 0;
    std::vector<int> states;
};

/// In the order of their first states; none for a sink.
std::vector<Branch> branchesOf(const Diagram& diagram, Node node);

/// From the root to a sink, or to the first node whose feature is unobserved.
std::vector<Node> pathOf(const Diagram& diagram, const Instance& instance);

/// A flag per node: whether some completion of `partial` passes through it.
std::vector<bool> coveredNodes(const Diagram& diagram, const Instance& partial);

/// The instance whose path visits `node`, and then `child` if one is given, with the fewest features changed. It is
/// possible if any such instance is. An unobserved feature gets a state only if the path tests it. Some instance must
/// take that way. Linear in the size of the diagram.
Instance routeThrough(const Diagram& diagram, const Instance& instance, Node node, std::optional<Node> child = {},
                      const Control& control = Control::none());

/// One of the paths through a node. A path is a series of branches, and paths are ordered by the first branch in
/// which they differ.
struct NumberedPath {
    Instance instance;
    Count number; ///< from 1
    Count total;
};

enum class Step { Previous, Next };

/// The path through `node` that follows or precedes the path of `instance`, round and round; the first or the last if
/// that is not one of them. Paths to the impossible sink are left out, unless it is `node`. Features keep their states
/// where the path allows. Some instance must visit `node`.
NumberedPath stepPath(const Diagram& diagram, const Instance& instance, Node node, Step step,
                      const Control& control = Control::none());

} // namespace oddscope
