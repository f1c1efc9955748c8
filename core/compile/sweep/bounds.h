#pragma once

#include "core/compile/sweep/chain.h"

namespace oddscope::compiler {

inline constexpr int unsettled = -1;

/// Recognises the prefixes whose decision no suffix can change. At any cut that is so when all entries agree. At a
/// narrow one, lower bounds on the ratios between the entries of any suffix's vector prove it much sooner.
template <typename Number>
class Bounds {
public:
    Bounds(const Problem& problem, const Numbers<Number>& numbers, const ChainShape& shape, const Chain<Number>& chain,
           const Control& control);

    /// The decision of every possible instance with this prefix, or `unsettled`.
    int settle(int level, const Number* vector, std::uint32_t signs) const {
        if (classes_ != 2) {
            return signs == 0 ? 0 : winner(level, vector);
        }
        if (signs == (somePositive | someNegative)) {
            signs = hasRatios(level) ? kernels_.provenSign(vector, ratios_[level].data(), chain_.size(level)) : 0;
            if (signs == 0) {
                return unsettled;
            }
        }
        return signs == someNegative ? 1 - nonNegativeDecision_ : nonNegativeDecision_;
    }

    bool hasRatios(int level) const { return !ratios_[level].empty(); }
    /// For a level where they seldom settle anything.
    void dropRatios(int level) { ratios_[level] = {}; }
    /// Nanoseconds that the constructor took, by the cost model.
    double setUpCost() const { return setUpCost_; }

private:
    int nextAnchor(int anchor) const;
    void findRatios(int level, int anchor, const typename Chain<Number>::Matrix& block);
    int winner(int level, const Number* vector) const;
    bool beats(int level, const Number* vector, std::size_t champion, std::size_t rival) const;

    const Kernels<Number>& kernels_ = kernels<Number>();
    const Chain<Number>& chain_;
    std::size_t classes_;
    int nonNegativeDecision_;
    int classFreeLevel_ = 0; ///< from here on no factor mentions a class variable
    /// By level, padded: every suffix's vector t has t[i] >= ratios[i][j] * t[j]. Empty where the cut is wide.
    std::vector<Buffer<Number>> ratios_;
    double setUpCost_ = 0;
};

} // namespace oddscope::compiler
