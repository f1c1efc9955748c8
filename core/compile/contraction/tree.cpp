#include "core/compile/contraction/tree.h"

#include "core/base/control.h"

#include <cmath>
#include <queue>
#include <tuple>

namespace oddscope::contraction {
namespace {

class GreedySearch {
public:
    GreedySearch(const std::vector<Axes>& inputs, const Axes& open, const Extents& extents)
        : extents_(extents), holders_(extents.size()), isOpen_(extents.size()) {
        for (const int axis : open) {
            isOpen_[axis] = true;
        }
        for (const Axes& axes : inputs) {
            add({axes});
        }
        for (int node = 0; node < static_cast<int>(inputs.size()); ++node) {
            offerPartners(node);
        }
    }

    Tree run(const Control& control) && {
        while (!offers_.empty()) {
            const auto [growth, left, right] = offers_.top();
            offers_.pop();
            if (!used_[left] && !used_[right]) {
                offerPartners(multiply(left, right));
                control.check();
            }
        }
        // What is left shares no axis; the smallest go first.
        std::vector<int> rest;
        for (int node = 0; node < static_cast<int>(used_.size()); ++node) {
            if (!used_[node]) {
                rest.push_back(node);
            }
        }
        while (rest.size() > 1) {
            std::ranges::stable_sort(rest, std::greater(), [&](int node) { return sizeOf(node); });
            const int product = multiply(rest[rest.size() - 2], rest.back());
            rest.pop_back();
            rest.back() = product;
        }
        return std::move(tree_);
    }

private:
    using Offer = std::tuple<double, int, int>;

    double sizeOf(int node) const { return volume(tree_.nodes[node].axes, extents_); }

    int add(Tree::Node node) {
        const auto number = static_cast<int>(tree_.nodes.size());
        for (const int axis : node.axes) {
            holders_[axis].push_back(number);
        }
        tree_.nodes.push_back(std::move(node));
        used_.push_back(false);
        return number;
    }

    Axes axesOfProduct(int left, int right) const {
        Axes axes = united(tree_.nodes[left].axes, tree_.nodes[right].axes);
        std::erase_if(axes, [&](int axis) {
            const auto isFactor = [&](int holder) { return holder == left || holder == right; };
            return !isOpen_[axis] && std::ranges::all_of(holders_[axis], isFactor);
        });
        return axes;
    }

    int multiply(int left, int right) {
        Axes axes = axesOfProduct(left, right);
        for (const int factor : {left, right}) {
            used_[factor] = true;
            for (const int axis : tree_.nodes[factor].axes) {
                std::erase(holders_[axis], factor);
            }
        }
        return add({std::move(axes), left, right});
    }

    void offerPartners(int node) {
        // Around a hub, such as a naive classifier's class, all pairs would be quadratic and much alike.
        constexpr std::size_t mostPartnersPerAxis = 24;
        std::vector<int> partners;
        for (const int axis : tree_.nodes[node].axes) {
            const std::vector<int>& holders = holders_[axis];
            const auto earlier =
                std::min<std::size_t>(std::ranges::find(holders, node) - holders.begin(), holders.size());
            const std::size_t count = std::min(earlier, mostPartnersPerAxis);
            const std::size_t first = tree_.nodes[node].left < 0 ? earlier - count : 0;
            partners = united(std::move(partners), Axes(holders.data() + first, holders.data() + first + count));
        }
        for (const int partner : partners) {
            const double growth = volume(axesOfProduct(node, partner), extents_) - sizeOf(node) - sizeOf(partner);
            offers_.emplace(std::isfinite(growth) ? growth : HUGE_VAL, partner, node);
        }
    }

    const Extents& extents_;
    Tree tree_;
    std::vector<bool> used_;
    std::vector<std::vector<int>> holders_; ///< by axis: the unused nodes that have it, oldest first
    std::vector<bool> isOpen_;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers_;
};

} // namespace

double multiplicationsOf(const Tree& tree, int node, const Extents& extents) {
    const Tree::Node& product = tree.nodes[node];
    return product.left < 0 ? 0
                            : volume(united(tree.nodes[product.left].axes, tree.nodes[product.right].axes), extents);
}

double costOf(const Tree& tree, int node, const Extents& extents) {
    const Tree::Node& product = tree.nodes[node];
    if (product.left < 0) {
        return 0;
    }
    const auto size = [&](int of) { return volume(tree.nodes[of].axes, extents); };
    return productCost(multiplicationsOf(tree, node, extents), size(node) + size(product.left) + size(product.right));
}

double costOf(const Tree& tree, const Extents& extents) {
    double cost = 0;
    for (int node = 0; node < static_cast<int>(tree.nodes.size()); ++node) {
        cost += costOf(tree, node, extents);
    }
    return cost;
}

Tree greedyTree(const std::vector<Axes>& inputs, const Axes& open, const Extents& extents, const Control& control) {
    return GreedySearch(inputs, open, extents).run(control);
}

} // namespace oddscope::contraction
