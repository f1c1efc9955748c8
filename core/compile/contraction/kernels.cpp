#include "core/compile/contraction/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

// The kernels keep vectors in arrays, which the scalable instruction sets forbid; NEON serves there.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compile/contraction/kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oddscope::contraction::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;

struct Vectors {
    using Number = double;
    using Tag = hn::CappedTag<double, 8>;
    using Vector = hn::Vec<Tag>;
    static constexpr size_t lanes = hn::MaxLanes(Tag());

    static Vector set(double value) { return hn::Set(Tag(), value); }
    static Vector load(const double* from) { return hn::LoadU(Tag(), from); }
    static void store(Vector vector, double* to) { hn::StoreU(vector, Tag(), to); }
    static Vector mulAdd(Vector a, Vector b, Vector c) { return hn::MulAdd(a, b, c); }
    static Vector max(Vector a, Vector b) { return hn::Max(a, b); }
    static Vector negated(Vector a) { return hn::Neg(a); }
    static double sum(Vector vector) { return hn::GetLane(hn::SumOfLanes(Tag(), vector)); }
    static Vector ifAtLeast(Vector a, Vector b, Vector yes, Vector no) { return hn::IfThenElse(hn::Ge(a, b), yes, no); }
    static std::uint32_t atLeastBits(Vector a, Vector b) {
        std::uint8_t bits[8];
        hn::StoreMaskBits(Tag(), hn::Ge(a, b), bits);
        return bits[0];
    }
};

struct WideScalars {
    using Number = Wide;
    using Vector = Wide;
    static constexpr size_t lanes = 1;

    static Wide set(Wide value) { return value; }
    static Wide load(const Wide* from) { return *from; }
    static void store(Wide value, Wide* to) { *to = value; }
    static Wide mulAdd(Wide a, Wide b, Wide c) { return a * b + c; }
    static Wide max(Wide a, Wide b) { return std::max(a, b); }
    static Wide negated(Wide a) { return -a; }
    static Wide sum(Wide value) { return value; }
    static Wide ifAtLeast(Wide a, Wide b, Wide yes, Wide no) { return a >= b ? yes : no; }
    static std::uint32_t atLeastBits(Wide a, Wide b) { return a >= b ? 1 : 0; }
};

template <typename L>
struct Loops {
    using Number = typename L::Number;
    using Vector = typename L::Vector;
    static constexpr size_t lanes = L::lanes;

    /// The sums of a block of the product stay in registers for the whole depth.
    template <size_t Rows, size_t Width>
    static void multiplyBlock(const Number* left, size_t leftStride, size_t depth, const Number* panel, size_t columns,
                              size_t columnsLeft, Number* out, bool add) {
        Vector sums[Rows * Width];
        HWY_UNROLL(32)
        for (size_t at = 0; at < Rows * Width; ++at) {
            sums[at] = L::set(0);
        }
        for (size_t k = 0; k < depth; ++k, panel += padded(columns)) {
            HWY_UNROLL(32)
            for (size_t at = 0; at < Rows * Width; ++at) {
                sums[at] =
                    L::mulAdd(L::set(left[at / Width * leftStride + k]), L::load(panel + at % Width * lanes), sums[at]);
            }
        }
        HWY_UNROLL(32)
        for (size_t at = 0; at < Rows * Width; ++at) {
            Number* to = out + at / Width * columns + at % Width * lanes;
            if (Width > 1 || columnsLeft >= lanes) {
                L::store(add ? sums[at] + L::load(to) : sums[at], to);
                continue;
            }
            Number last[lanes];
            L::store(sums[at], last);
            for (size_t lane = 0; lane < columnsLeft; ++lane) {
                to[lane] = add ? to[lane] + last[lane] : last[lane];
            }
        }
    }

    template <size_t Rows>
    static void multiplyRows(const Number* left, size_t leftStride, size_t depth, const Number* panel, size_t columns,
                             Number* out, bool add) {
        constexpr size_t width = lanes == 8 ? 4 : 2; // AVX-512 has twice the registers
        size_t column = 0;
        for (; column + width * lanes <= columns; column += width * lanes) {
            multiplyBlock<Rows, width>(left, leftStride, depth, panel + column, columns, lanes, out + column, add);
        }
        for (; column < columns; column += lanes) {
            multiplyBlock<Rows, 1>(left, leftStride, depth, panel + column, columns, columns - column, out + column,
                                   add);
        }
    }

    static void multiply(const Number* left, size_t leftStride, size_t rows, size_t depth, const Number* panel,
                         size_t columns, Number* out, bool add) {
        size_t row = 0;
        for (; row + 4 <= rows; row += 4) {
            multiplyRows<4>(left + row * leftStride, leftStride, depth, panel, columns, out + row * columns, add);
        }
        for (; row < rows; ++row) {
            multiplyRows<1>(left + row * leftStride, leftStride, depth, panel, columns, out + row * columns, add);
        }
    }

    // Plain loads beat the gather instructions on most processors.
    static void gather(const Number* from, const std::int64_t* offsets, size_t count, Number* out) {
        for (size_t at = 0; at < count; at += 8) {
            HWY_UNROLL(8)
            for (size_t lane = 0; lane < 8; ++lane) {
                out[at + lane] = from[offsets[at + lane]];
            }
        }
    }

    template <size_t Run>
    static void gatherRuns(const Number* from, const std::int64_t* rowOffsets, size_t rows,
                           const std::int64_t* columnOffsets, size_t columns, Number* out) {
        for (size_t column = 0; column < columns; column += 8) {
            const Number* starts[8 / Run];
            HWY_UNROLL(8)
            for (size_t at = 0; at < 8 / Run; ++at) {
                starts[at] = from + columnOffsets[column + at * Run];
            }
            for (size_t row = 0; row < rows; ++row) {
                const std::int64_t offset = rowOffsets[row];
                HWY_UNROLL(8)
                for (size_t at = 0; at < 8 / Run; ++at) {
                    std::memcpy(out + row * columns + column + at * Run, starts[at] + offset, Run * sizeof(Number));
                }
            }
        }
    }

    static void gatherPanel(const Number* from, const std::int64_t* rowOffsets, size_t rows,
                            const std::int64_t* columnOffsets, size_t columns, size_t run, Number* out) {
        constexpr std::array byRun{gatherRuns<1>, gatherRuns<2>, gatherRuns<4>, gatherRuns<8>};
        byRun[std::countr_zero(run)](from, rowOffsets, rows, columnOffsets, columns, out);
    }

    static void weigh(const Number* in, const Number* weights, size_t states, size_t groups, size_t width, Number* out,
                      std::uint32_t* signs) {
        constexpr std::uint32_t allLanes = (1U << lanes) - 1;
        const Vector zero = L::set(0);
        for (size_t state = 0; state < states; ++state, weights += groups * width, out += width) {
            Vector highest = zero;
            Vector lowest = zero;
            for (size_t at = 0; at < width; at += lanes) {
                Vector sum = L::load(weights + at) * L::load(in + at);
                for (size_t group = 1; group < groups; ++group) {
                    sum = L::mulAdd(L::load(weights + group * width + at), L::load(in + group * width + at), sum);
                }
                L::store(sum, out + at);
                highest = L::max(highest, sum);
                lowest = L::max(lowest, L::negated(sum));
            }
            signs[state] = (L::atLeastBits(zero, highest) != allLanes ? somePositive : 0) |
                           (L::atLeastBits(zero, lowest) != allLanes ? someNegative : 0);
        }
    }

    static void signBits(const Number* vector, const Number* matrix, size_t size, size_t columns, std::uint32_t* bits) {
        constexpr size_t width = 32 / lanes;
        for (size_t column = 0; column < columns; column += 32) {
            Vector sums[width];
            HWY_UNROLL(8)
            for (size_t at = 0; at < width; ++at) {
                sums[at] = L::set(0);
            }
            for (size_t row = 0; row < size; ++row) {
                const Vector factor = L::set(vector[row]);
                HWY_UNROLL(8)
                for (size_t at = 0; at < width; ++at) {
                    sums[at] = L::mulAdd(factor, L::load(matrix + row * columns + column + at * lanes), sums[at]);
                }
            }
            std::uint32_t word = 0;
            HWY_UNROLL(8)
            for (size_t at = 0; at < width; ++at) {
                word |= L::atLeastBits(sums[at], L::set(0)) << (at * lanes);
            }
            *bits++ = word;
        }
    }

    static void winners(const Number* vector, const Number* matrix, size_t size, size_t classes, size_t columns,
                        double tie, Number* scores, std::uint32_t* out) {
        for (size_t column = 0; column < columns; column += lanes) {
            Vector best = L::set(0);
            for (size_t candidate = 0; candidate < classes; ++candidate) {
                Vector score = L::set(0);
                for (size_t row = candidate; row < size; row += classes) {
                    score = L::mulAdd(L::set(vector[row]), L::load(matrix + row * columns + column), score);
                }
                L::store(score, scores + candidate * lanes);
                best = L::max(best, score);
            }
            const Vector enough = best * L::set(tie);
            Vector winner = L::set(0);
            for (auto candidate = static_cast<int>(classes); candidate-- > 0;) {
                winner = L::ifAtLeast(L::load(scores + candidate * lanes), enough, L::set(candidate), winner);
            }
            L::store(winner, scores);
            for (size_t lane = 0; lane < lanes; ++lane) {
                out[column + lane] = static_cast<std::uint32_t>(static_cast<double>(scores[lane]));
            }
        }
    }

    // The positive entries together are at least cover[j] * t[j], so a negative entry j uses up at most the share
    // -vector[j] / cover[j] of them. If these shares sum to less than 1, the positive entries win; and the reverse.
    static std::uint32_t provenSign(const Number* vector, const Number* ratios, size_t size) {
        const Vector zero = L::set(0);
        Number positives[mostEntriesProven];
        Number negatives[mostEntriesProven];
        for (size_t at = 0; at < size; at += lanes) {
            L::store(L::max(L::load(vector + at), zero), positives + at);
            L::store(L::max(L::negated(L::load(vector + at)), zero), negatives + at);
        }
        Vector shareOfPositive = zero;
        Vector shareOfNegative = zero;
        for (size_t at = 0; at < size; at += lanes) {
            Vector positiveCover = zero;
            Vector negativeCover = zero;
            for (size_t row = 0; row < size; ++row) {
                const Vector ratio = L::load(ratios + row * padded(size) + at);
                positiveCover = L::mulAdd(L::set(positives[row]), ratio, positiveCover);
                negativeCover = L::mulAdd(L::set(negatives[row]), ratio, negativeCover);
            }
            shareOfPositive = shareOfPositive + share(L::load(negatives + at), positiveCover);
            shareOfNegative = shareOfNegative + share(L::load(positives + at), negativeCover);
        }
        constexpr double belowOne = 1 - 1e-9;
        if (L::sum(shareOfPositive) < belowOne) {
            return somePositive;
        }
        return L::sum(shareOfNegative) < belowOne ? someNegative : 0;
    }

    /// part / whole, but at most 1, and 0 when `part` is.
    static Vector share(Vector part, Vector whole) {
        return part / L::ifAtLeast(L::set(0), part, L::set(1), L::max(part, whole));
    }

    static constexpr Kernels<Number> table{multiply, gather, gatherPanel, weigh, signBits, winners, provenSign};
};

} // namespace

const Kernels<double>* vectorKernels() {
    return &Loops<Vectors>::table;
}

#if HWY_TARGET == HWY_STATIC_TARGET
const Kernels<Wide>* wideKernels() {
    return &Loops<WideScalars>::table;
}
#endif

} // namespace oddscope::contraction::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddscope::contraction {

HWY_EXPORT(vectorKernels);

template <>
const Kernels<double>& kernels<double>() {
    return *HWY_DYNAMIC_DISPATCH(vectorKernels)();
}

template <>
const Kernels<Wide>& kernels<Wide>() {
    return *HWY_STATIC_DISPATCH(wideKernels)();
}

} // namespace oddscope::contraction
#endif
