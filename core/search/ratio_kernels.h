#pragma once

#include <cstddef>

namespace oddscope::search {

/// A bound on a ratio is 0, or at least this, or infinite. Raising a bound is always safe, and the product of three of
/// these cannot underflow into a false zero.
inline constexpr double leastRatio = 1e-100;

/// The product of two tables, cut into a square plane for each pair of states of its slowest variable.
struct RatioProduct {
    struct Part {
        const double* table; ///< with the columns of the product
        const int* rows;     ///< by row of the product
    };

    Part left;
    Part right;
    double* planes;
    std::size_t states;
    std::size_t side; ///< of a plane
};

/// The inner loops of RatioBound, with the best instructions that this processor has. Both sums work on square planes.
/// In column i the two terms of the denominator stand as 1 : v, for some v from low[i] to high[i], which lie from
/// leastRatio to its inverse.
struct RatioKernels {
    /// With `keepGreater`, an entry of the planes can only rise.
    void (*multiply)(const RatioProduct& product, bool keepGreater);
    /// Turns r00 into a bound on (n0 + n1) / (d0 + d1), where rij bounds ni / dj.
    void (*sumOverSum)(double* r00, const double* r01, const double* r10, const double* r11, const double* low,
                       const double* high, std::size_t side);
    /// Turns r0 into a bound on n / (d0 + d1), where rj bounds n / dj.
    void (*oneOverSum)(double* r0, const double* r1, const double* low, const double* high, std::size_t side);
};

const RatioKernels& ratioKernels();

} // namespace oddscope::search
