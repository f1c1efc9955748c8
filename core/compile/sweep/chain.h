#pragma once

#include "core/compile/contraction/kernels.h"
#include "core/compile/sweep/cuts.h"

namespace oddscope::compiler {

/// A score as a product of one matrix per feature: the class weights times M0[x0] times M1[x1] and so on. The
/// product so far is the vector of a prefix; the rest is the vector of a suffix, which is never negative.
template <typename Number>
class Chain {
public:
    /// A sparse matrix per state. Entry j of the result sums `groups` entries of the input, each times its weight.
    struct Step {
        std::size_t states = 0;
        std::size_t groups = 0;
        std::size_t width = 0;  ///< the padded size of the result
        Offsets sources;        ///< [group][width]: which entry of the input
        bool inPlace = false;   ///< the input already lies as `sources` would gather it
        Buffer<Number> weights; ///< [state][group][width]
    };

    /// A row per entry of some level's cut.
    struct Matrix {
        std::size_t columns = 0;
        Buffer<Number> entries;

        const Number* row(std::size_t index) const { return entries.data() + index * columns; }
    };

    Chain(const Problem& problem, const Numbers<Number>& numbers, const ChainShape& shape, const Control& control);

    int length() const { return static_cast<int>(steps_.size()); }
    const Step& step(int level) const { return steps_[level]; }
    /// Of the vectors at a level, from 0 to length().
    std::size_t size(int level) const { return sizes_[level]; }
    /// The vector of the empty prefix, padded.
    const Buffer<Number>& start() const { return start_; }
    /// The joint states of the features from level `from` up to, but not including, `to`.
    double instancesBetween(int from, int to) const;

    /// Room for advance().
    struct Children {
        Buffer<Number> gathered;
        Buffer<Number> vectors; ///< [state][width]
        std::vector<std::uint32_t> signs;
    };
    Children roomFor(int level) const;

    /// The vector after each state of the feature at `level`.
    void advance(int level, const Number* vector, Children& children) const {
        const Step& at = steps_[level];
        if (!at.inPlace) {
            kernels_.gather(vector, at.sources.data(), at.sources.size(), children.gathered.data());
        }
        kernels_.weigh(at.inPlace ? vector : children.gathered.data(), at.weights.data(), at.states, at.groups,
                       at.width, children.vectors.data(), children.signs.data());
    }

    /// One column: the vector of the empty suffix.
    Matrix emptySuffix() const;
    Matrix identity(int level) const;
    /// From columns at level + 1 to those at `level`: all of them for the first state, then for the next, and so on.
    Matrix pullBack(int level, const Matrix& below) const;
    /// Through every step from level `to` back to level `from`.
    Matrix pullBack(int from, int to, Matrix below) const;

private:
    const Kernels<Number>& kernels_ = kernels<Number>();
    std::vector<Step> steps_;
    std::vector<std::size_t> sizes_;
    Buffer<Number> start_;
};

/// Nanoseconds to build the chain; infinite where its steps would be too large.
double chainCost(const Problem& problem, const ChainShape& shape, const Control& control);

} // namespace oddscope::compiler
