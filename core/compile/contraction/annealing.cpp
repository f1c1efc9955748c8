#include "core/compile/contraction/annealing.h"

#include "core/base/control.h"
#include "core/base/random.h"

#include <bit>
#include <cmath>

namespace oddscope::contraction {
namespace {

using Word = std::uint64_t;

/// std::popcount is a library call unless the build may assume the instruction.
int countBits(Word bits) {
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

/// The tree with its axes as bit sets. The axes in one word share their extent, so a volume is a few bit counts.
class Annealer {
public:
    Annealer(const Tree& start, const Extents& extents, std::uint64_t seed) : random_(seed) {
        const std::vector<int> bitOfAxis = assignBits(start, extents);
        state_.bits.resize(start.nodes.size() * words_);
        for (std::size_t at = 0; at < start.nodes.size(); ++at) {
            const Tree::Node& node = start.nodes[at];
            for (const int axis : node.axes) {
                bitsOf(static_cast<int>(at))[bitOfAxis[axis] / 64] |= Word{1} << (bitOfAxis[axis] % 64);
            }
            state_.nodes.push_back(
                {{node.left, node.right}, volume(node.axes, extents), costOf(start, static_cast<int>(at), extents)});
            inputCount_ += node.left < 0 ? 1 : 0;
        }
        trial_.resize(words_);
    }

    Tree run(double moves, const Control& control) {
        const auto nodeCount = static_cast<int>(state_.nodes.size());
        State best = state_;
        double bestCost = totalCost();
        double done = 0;
        for (int round = 0; done < moves; ++round) {
            const double coldness = firstColdness * std::pow(lastColdness / firstColdness, done / moves);
            for (int node = inputCount_; node < nodeCount; ++node) {
                const bool isDue = state_.nodes[node].cost > smallProduct || round % roundsPerSmallProduct == 0;
                if (isDue) {
                    tryRotation(node, coldness);
                }
                done += isDue ? 1 : movesToPassOver;
            }
            if (const double cost = totalCost(); cost < bestCost) {
                bestCost = cost;
                best = state_;
            }
            control.check();
        }
        state_ = std::move(best);
        Tree tree;
        for (int input = 0; input < inputCount_; ++input) {
            tree.nodes.push_back({axesOf(input)});
        }
        append(nodeCount - 1, tree);
        return tree;
    }

private:
    static constexpr double firstColdness = 3;
    static constexpr double lastColdness = 12;
    /// Most products are tiny and little is to be gained there, so they get fewer moves.
    static constexpr double smallProduct = productCost(0, 500);
    static constexpr int roundsPerSmallProduct = 8;
    static constexpr double movesToPassOver = 0.05;

    struct Node {
        int factors[2];
        double size;
        double cost;
    };
    struct State {
        std::vector<Node> nodes;
        std::vector<Word> bits;
    };

    std::vector<int> assignBits(const Tree& tree, const Extents& extents) {
        std::vector<int> bitOfAxis(extents.size(), -1);
        Axes axes;
        for (const Tree::Node& node : tree.nodes) {
            for (const int axis : node.axes) {
                if (std::exchange(bitOfAxis[axis], 0) < 0) {
                    axes.push_back(axis);
                }
            }
        }
        std::ranges::stable_sort(axes, {}, [&](int axis) { return extents[axis]; });
        for (const int axis : axes) {
            if (axisOfBit_.size() % 64 == 0 || extents[axisOfBit_.back()] != extents[axis]) {
                axisOfBit_.resize(64 * words_++);
                for (int count = 0; count <= 64; ++count) {
                    powers_.push_back(std::pow(extents[axis], count));
                }
            }
            bitOfAxis[axis] = static_cast<int>(axisOfBit_.size());
            axisOfBit_.push_back(axis);
        }
        return bitOfAxis;
    }

    Word* bitsOf(int node) { return state_.bits.data() + node * words_; }
    double power(std::size_t word, Word bits) const { return powers_[65 * word + countBits(bits)]; }

    double totalCost() const {
        double cost = 0;
        for (const Node& node : state_.nodes) {
            cost += node.cost;
        }
        return cost;
    }

    /// ((stays, rises), sinks) becomes ((stays, sinks), rises). Only the inner product changes its axes.
    void tryRotation(int at, double coldness) {
        Node& outer = state_.nodes[at];
        const Word dice = random_.next();
        const Word side = outer.factors[dice & 1U] >= inputCount_ ? dice & 1U : 1 - (dice & 1U);
        const int innerAt = outer.factors[side];
        if (innerAt < inputCount_) {
            return;
        }
        Node& inner = state_.nodes[innerAt];
        int& sinks = outer.factors[1 - side];
        int& rises = inner.factors[(dice >> 1U) & 1U];
        const int stays = inner.factors[1 - ((dice >> 1U) & 1U)];

        double size = 1;
        double innerWork = 1;
        double outerWork = 1;
        for (std::size_t word = 0; word < words_; ++word) {
            const Word both = bitsOf(stays)[word] | bitsOf(sinks)[word];
            trial_[word] = both & (bitsOf(rises)[word] | bitsOf(at)[word]);
            size *= power(word, trial_[word]);
            innerWork *= power(word, both);
            outerWork *= power(word, trial_[word] | bitsOf(rises)[word]);
        }
        const double innerCost = productCost(innerWork, size + state_.nodes[stays].size + state_.nodes[sinks].size);
        const double outerCost = productCost(outerWork, size + state_.nodes[rises].size + outer.size);
        // Judged by its own two products, so that the many small ones get tidied too, and without their fixed cost.
        constexpr double fixed = 2 * productCost(0, 0);
        const double ratio = (innerCost + outerCost - fixed) / (inner.cost + outer.cost - fixed);
        const float chance = static_cast<float>(dice >> 40U) * 0x1p-24F;
        if (ratio <= 1 || (chance * ratio * ratio * ratio < 1 && // spares most powers
                           chance < std::pow(static_cast<float>(ratio), static_cast<float>(-coldness)))) {
            std::swap(sinks, rises);
            std::ranges::copy(trial_, bitsOf(innerAt));
            inner.size = size;
            inner.cost = innerCost;
            outer.cost = outerCost;
        }
    }

    Axes axesOf(int node) {
        Axes axes;
        for (std::size_t word = 0; word < words_; ++word) {
            for (Word bits = bitsOf(node)[word]; bits != 0; bits &= bits - 1) {
                axes.push_back(axisOfBit_[64 * word + std::countr_zero(bits)]);
            }
        }
        return axes;
    }

    int append(int node, Tree& tree) {
        if (node < inputCount_) {
            return node;
        }
        const int left = append(state_.nodes[node].factors[0], tree);
        const int right = append(state_.nodes[node].factors[1], tree);
        tree.nodes.push_back({axesOf(node), left, right});
        return static_cast<int>(tree.nodes.size()) - 1;
    }

    Random random_;
    int inputCount_ = 0;
    std::size_t words_ = 0;
    std::vector<int> axisOfBit_;
    std::vector<double> powers_; ///< by word and bit count
    State state_;
    std::vector<Word> trial_;
};

} // namespace

Tree annealed(const Tree& start, const Extents& extents, double moves, std::uint64_t seed, const Control& control) {
    constexpr std::size_t smallestWithAChoice = 5;
    return start.nodes.size() < smallestWithAChoice ? start : Annealer(start, extents, seed).run(moves, control);
}

} // namespace oddscope::contraction
