#pragma once

#include "core/compile/sweep/chain.h"

#include <array>

namespace oddscope::compiler {

/// The features from one cut of two states to the next.
template <typename Number>
struct PairStage {
    using Pair = std::array<Number, 2>;
    using Square = std::array<Pair, 2>;

    int level = 0;
    std::vector<Square> matrices; ///< by instance of those features
    Square extremes{};            ///< the vectors of the two suffixes between which all others lie

    static Number dot(const Pair& a, const Pair& b) { return a[0] * b[0] + a[1] * b[1]; }
    static Pair pulledBack(const Square& matrix, const Pair& suffix) {
        return {dot(matrix[0], suffix), dot(matrix[1], suffix)};
    }
    static Pair advanced(const Pair& prefix, const Square& matrix) {
        return {dot(prefix, {matrix[0][0], matrix[1][0]}), dot(prefix, {matrix[0][1], matrix[1][1]})};
    }

    /// Whether every suffix gives this prefix a score that is not negative, or none does; nothing if they differ.
    std::optional<bool> settledSign(const Pair& prefix) const {
        const Number one = dot(prefix, extremes[0]);
        const Number other = dot(prefix, extremes[1]);
        if (one >= 0 && other >= 0) {
            return true;
        }
        return one <= 0 && other <= 0 ? std::optional(false) : std::nullopt;
    }
};

/// From the cut at level `first`, which has at most two states. The last stage has no features, and settles all.
template <typename Number>
std::vector<PairStage<Number>> pairStages(const Chain<Number>& chain, int first) {
    using Stage = PairStage<Number>;
    std::vector<Stage> stages;
    for (int level = first; level < chain.length(); ++level) {
        if (chain.size(level) <= 2) {
            stages.push_back({level});
        }
    }
    stages.push_back({chain.length(), {}, {{{1, 0}, {1, 0}}}});
    for (std::size_t at = stages.size() - 1; at-- > 0;) {
        Stage& stage = stages[at];
        const Stage& next = stages[at + 1];
        const std::size_t below = chain.size(next.level);
        const auto block = chain.pullBack(stage.level, next.level, chain.identity(next.level));
        stage.matrices.resize(block.columns / below);
        bool noneYet = true;
        for (std::size_t instance = 0; instance < stage.matrices.size(); ++instance) {
            typename Stage::Square& matrix = stage.matrices[instance];
            for (std::size_t row = 0; row < chain.size(stage.level); ++row) {
                std::copy_n(block.row(row) + instance * below, below, matrix[row].begin());
            }
            for (const auto& extreme : next.extremes) {
                const auto suffix = Stage::pulledBack(matrix, extreme);
                const Number sum = suffix[0] + suffix[1];
                for (std::size_t side = 0; side < 2 && sum > 0; ++side) {
                    auto& kept = stage.extremes[side];
                    if (noneYet || suffix[side] * kept[1 - side] > kept[side] * suffix[1 - side]) {
                        kept = {suffix[0] / sum, suffix[1] / sum};
                    }
                }
                noneYet = noneYet && !(sum > 0);
            }
        }
    }
    return stages;
}

} // namespace oddscope::compiler
