#pragma once

#include "core/compile/contraction/tensor.h"

#include <span>

namespace oddscope::contraction {

/// An order in which to multiply tensors pair by pair. The inputs come first and each product after its two factors,
/// so the last node is the result.
struct Tree {
    struct Node {
        Axes axes;
        int left = -1; ///< -1 for an input
        int right = -1;
    };
    std::vector<Node> nodes;
};

/// What one core needs for a product, in nanoseconds, from its multiplications and the entries read and written.
/// Plans are compared by this model rather than by a clock, so that they are the same on every machine.
constexpr double productCost(double multiplications, double entriesMoved) {
    return 0.03 * multiplications + 0.6 * entriesMoved + 1000;
}

double multiplicationsOf(const Tree& tree, int node, const Extents& extents);
double costOf(const Tree& tree, int node, const Extents& extents);
double costOf(const Tree& tree, const Extents& extents);

/// Always takes the product that shrinks its factors most. Sums out all but `open`; needs one input at least.
Tree greedyTree(const std::vector<Axes>& inputs, const Axes& open, const Extents& extents, const Control& control);

/// Runs the tree on its inputs.
template <typename Number>
Tensor<Number> evaluate(const Tree& tree, std::vector<Tensor<Number>> tensors, const Context& context) {
    tensors.resize(tree.nodes.size());
    for (std::size_t at = 0; at < tree.nodes.size(); ++at) {
        if (const Tree::Node& node = tree.nodes[at]; node.left >= 0) {
            contract(tensors[node.left], tensors[node.right], node.axes, tensors[at], context);
            tensors[node.left] = {};
            tensors[node.right] = {};
        }
    }
    return std::move(tensors.back());
}

} // namespace oddscope::contraction
