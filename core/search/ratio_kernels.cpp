#include "core/search/ratio_kernels.h"

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/search/ratio_kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oddscope::search::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;

/// Steps through `count` entries with whole vectors, and through the rest with ever narrower ones.
template <typename Step>
HWY_INLINE void inVectors(size_t count, const Step& step) {
    const hn::ScalableTag<double> wide;
    const hn::CappedTag<double, 4> narrow;
    size_t at = 0;
    for (; at + hn::Lanes(wide) <= count; at += hn::Lanes(wide)) {
        step(wide, at);
    }
    for (; at + hn::Lanes(narrow) <= count; at += hn::Lanes(narrow)) {
        step(narrow, at);
    }
    for (; at < count; ++at) {
        step(hn::CappedTag<double, 1>(), at);
    }
}

/// Calls `step` with each entry's place in the plane, and its column.
template <typename Step>
HWY_INLINE void inPlane(size_t side, const Step& step) {
    for (size_t first = 0; first < side * side; first += side) {
        inVectors(side, [&](auto tag, size_t column) HWY_ATTR { step(tag, first + column, column); });
    }
}

/// The v nearest to where min(r0, r1 v) bends. Where both are zero or both infinite, any will do.
template <typename Vector>
Vector bendOf(Vector r0, Vector r1, Vector low, Vector high) {
    const Vector bend = hn::Div(r0, r1);
    return hn::Min(hn::IfThenElse(hn::Gt(bend, low), bend, low), high);
}

template <typename Tag, typename Vector>
Vector raised(Tag tag, Vector ratio) {
    return hn::IfThenElseZero(hn::Gt(ratio, hn::Zero(tag)), hn::Max(ratio, hn::Set(tag, leastRatio)));
}

// Zero times infinity is not a number and loses every comparison, so it rightly counts as zero.
void multiply(const RatioProduct& product, bool keepGreater) {
    const size_t side = product.side;
    const size_t width = product.states * side;
    double* out = product.planes;
    for (size_t above = 0; above < width; above += side) {
        for (size_t below = 0; below < width; below += side) {
            for (size_t row = above; row < above + side; ++row, out += side) {
                const double* left = product.left.table + product.left.rows[row] * width + below;
                const double* right = product.right.table + product.right.rows[row] * width + below;
                inVectors(side, [=](auto tag, size_t at) HWY_ATTR {
                    const auto ratio = raised(tag, hn::Mul(hn::LoadU(tag, left + at), hn::LoadU(tag, right + at)));
                    hn::StoreU(keepGreater ? hn::Max(ratio, hn::LoadU(tag, out + at)) : ratio, tag, out + at);
                });
            }
        }
    }
}

// The bound is (min(r00, r01 v) + min(r10, r11 v)) / (1 + v). As a function of the share v / (1 + v) it is concave and
// straight between its two bends, so it is greatest at one of them, or at the end of the range that is nearest.
void sumOverSum(double* r00, const double* r01, const double* r10, const double* r11, const double* low,
                const double* high, size_t side) {
    inPlane(side, [=](auto tag, size_t at, size_t column) HWY_ATTR {
        const auto a0 = hn::LoadU(tag, r00 + at);
        const auto a1 = hn::LoadU(tag, r01 + at);
        const auto b0 = hn::LoadU(tag, r10 + at);
        const auto b1 = hn::LoadU(tag, r11 + at);
        const auto least = hn::LoadU(tag, low + column);
        const auto most = hn::LoadU(tag, high + column);
        const auto valueAt = [&](auto v) HWY_ATTR {
            return hn::Div(hn::Add(hn::Min(a0, hn::Mul(a1, v)), hn::Min(b0, hn::Mul(b1, v))),
                           hn::Add(hn::Set(tag, 1), v));
        };
        const auto best = hn::Max(valueAt(bendOf(a0, a1, least, most)), valueAt(bendOf(b0, b1, least, most)));
        hn::StoreU(raised(tag, best), tag, r00 + at);
    });
}

void oneOverSum(double* r0, const double* r1, const double* low, const double* high, size_t side) {
    inPlane(side, [=](auto tag, size_t at, size_t column) HWY_ATTR {
        const auto a0 = hn::LoadU(tag, r0 + at);
        const auto a1 = hn::LoadU(tag, r1 + at);
        const auto v = bendOf(a0, a1, hn::LoadU(tag, low + column), hn::LoadU(tag, high + column));
        hn::StoreU(raised(tag, hn::Div(hn::Min(a0, hn::Mul(a1, v)), hn::Add(hn::Set(tag, 1), v))), tag, r0 + at);
    });
}

} // namespace

RatioKernels kernelsForThisTarget() {
    return {multiply, sumOverSum, oneOverSum};
}

} // namespace oddscope::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddscope::search {

HWY_EXPORT(kernelsForThisTarget);

const RatioKernels& ratioKernels() {
    static const RatioKernels best = HWY_DYNAMIC_DISPATCH(kernelsForThisTarget)();
    return best;
}

} // namespace oddscope::search
#endif
