#pragma once

#include "core/base/control.h"
#include "core/diagram/counting.h"

namespace oddscope {

/// A node, or the branch from it to `child`.
struct Passage {
    Node node = 0;
    std::optional<Node> child;
};

/// For each passage, the completions of `partial` that take it, by how they end. It costs a pass over the diagram for
/// each sink, however many passages there are. Throws LimitError if passages times sinks pass ten million.
std::vector<Outcomes> countTraffic(const Diagram& diagram, const Instance& partial, std::span<const Passage> passages,
                                   const Control& control = Control::none());

} // namespace oddscope
