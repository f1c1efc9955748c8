#include "core/compile/contraction/tensor.h"

#include "core/base/control.h"
#include "core/base/workers.h"
#include "core/compile/contraction/kernels.h"

#include <numeric>

namespace oddscope::contraction {
namespace {

/// A panel of this depth and 32 columns fills most of a first-level cache.
constexpr std::size_t panelDepth = 128;
constexpr std::size_t panelColumns = 32;

std::int64_t strideOf(int axis, const Axes& layout, const Extents& extents) {
    std::int64_t stride = 1;
    for (auto at = layout.rbegin(); at != layout.rend(); stride *= extents[*at], ++at) {
        if (*at == axis) {
            return stride;
        }
    }
    return 0;
}

/// Calls `work(begin, end)` on pieces of [0, count), on all workers when the items cost enough multiplications.
template <typename Number, typename Work>
void inPieces(std::size_t count, double costOfItem, const Context& context, const Work& work) {
    constexpr double costOfPiece = 1e6;
    const auto perPiece = static_cast<std::size_t>(std::ceil(costOfPiece / costOfItem));
    if (count <= perPiece) {
        work(0, count);
        return;
    }
    Workers alone(1);
    Workers& workers = context.workers != nullptr ? *context.workers : alone;
    workers.run((count + perPiece - 1) / perPiece, [&](std::size_t piece, int worker) {
        context.control.check();
        work(piece * perPiece, std::min(count, (piece + 1) * perPiece));
        if (worker != 0) {
            checkRange<Number>();
        }
    });
}

template <typename Number>
void prepare(Tensor<Number>& tensor, const Axes& axes, const Context& context) {
    const double size = volume(axes, context.extents);
    if (size > static_cast<double>(tensor.entries.capacity())) {
        tensor.entries = Buffer<Number>();
        context.control.requireMemory(size * sizeof(Number));
    }
    tensor.axes = axes;
    tensor.entries.resize(static_cast<std::size_t>(size));
}

/// Plain loops, for products that are small or have no long side.
template <typename Number>
void contractDirectly(const Tensor<Number>& a, const Tensor<Number>& b, const Axes& axes, Tensor<Number>& result,
                      const Context& context) {
    const Extents& extents = context.extents;
    prepare(result, axes, context);
    Axes outer = axes;
    const Axes inner = takeInnerAxes(outer, 64, extents);
    const Axes summed = without(united(a.axes, b.axes), axes);
    const Offsets outerA = offsetsOf(outer, a.axes, extents);
    const Offsets outerB = offsetsOf(outer, b.axes, extents);
    const Offsets innerA = offsetsOf(inner, a.axes, extents);
    const Offsets innerB = offsetsOf(inner, b.axes, extents);
    const Offsets summedA = offsetsOf(summed, a.axes, extents);
    const Offsets summedB = offsetsOf(summed, b.axes, extents);
    const std::size_t width = innerA.size();
    const auto cost = static_cast<double>(16 * width * summedA.size());
    inPieces<Number>(outerA.size(), cost, context, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            Number* out = result.entries.data() + row * width;
            std::fill_n(out, width, Number(0));
            for (std::size_t term = 0; term < summedA.size(); ++term) {
                const Number* fromA = a.entries.data() + outerA[row] + summedA[term];
                const Number* fromB = b.entries.data() + outerB[row] + summedB[term];
                for (std::size_t at = 0; at < width; ++at) {
                    out[at] += fromA[innerA[at]] * fromB[innerB[at]];
                }
            }
        }
    });
}

/// The largest of 8, 4, 2 and 1 such that the offsets fall into runs of so many neighbours.
std::size_t runLength(const Offsets& offsets) {
    std::size_t neighbours = 1;
    while (neighbours < offsets.size() && offsets[neighbours] == offsets[neighbours - 1] + 1) {
        ++neighbours;
    }
    return std::gcd(neighbours, std::size_t{8});
}

/// Matrix products. The smaller operand is rearranged whole; the larger is gathered a panel at a time, and each
/// panel's product is written in one piece, so that neither it nor the result is ever transposed.
template <typename Number>
void contractByPanels(Tensor<Number>& small, const Tensor<Number>& large, const Axes& kept, Tensor<Number>& result,
                      const Context& context) {
    const Extents& extents = context.extents;
    const Axes summed = without(large.axes, kept);
    const Axes rowAxes = without(without(small.axes, large.axes), without(small.axes, kept));
    Axes outerColumns = without(without(large.axes, small.axes), summed);
    const Axes batch = without(without(large.axes, outerColumns), summed);
    const Axes innerColumns = takeInnerAxes(outerColumns, panelColumns, extents);
    const Axes panelAxes = united(batch, outerColumns);

    if (const Axes layout = united(united(batch, rowAxes), summed); small.axes != layout) {
        small = arranged(small, layout, context);
    }
    prepare(result, united(united(panelAxes, rowAxes), innerColumns), context);
    const Offsets panelStarts = offsetsOf(panelAxes, large.axes, extents);
    const Offsets leftStarts = offsetsOf(panelAxes, small.axes, extents);
    const Offsets depthOffsets = offsetsOf(summed, large.axes, extents);
    Offsets columnOffsets = offsetsOf(innerColumns, large.axes, extents);
    const std::size_t columns = columnOffsets.size();
    const std::size_t rows = entryCount(rowAxes, extents);
    const std::size_t depth = depthOffsets.size();
    const std::size_t run = runLength(columnOffsets);
    columnOffsets.resize(padded(columns), 0);

    const Kernels<Number>& loops = kernels<Number>();
    const auto cost = static_cast<double>((rows + 16) * (depth + 8) * columns);
    inPieces<Number>(panelStarts.size(), cost, context, [&](std::size_t begin, std::size_t end) {
        Buffer<Number> panel(std::min(depth, panelDepth) * padded(columns));
        for (std::size_t at = begin; at < end; ++at) {
            for (std::size_t first = 0; first < depth; first += panelDepth) {
                const std::size_t part = std::min(panelDepth, depth - first);
                loops.gatherPanel(large.entries.data() + panelStarts[at], depthOffsets.data() + first, part,
                                  columnOffsets.data(), padded(columns), run, panel.data());
                loops.multiply(small.entries.data() + leftStarts[at] + first, depth, rows, part, panel.data(), columns,
                               result.entries.data() + at * rows * columns, first > 0);
            }
        }
    });
}

} // namespace

Offsets offsetsOf(const Axes& walked, const Axes& layout, const Extents& extents) {
    Offsets offsets(entryCount(walked, extents));
    std::size_t filled = 1;
    for (auto axis = walked.rbegin(); axis != walked.rend(); filled *= extents[*axis], ++axis) {
        const std::int64_t stride = strideOf(*axis, layout, extents);
        for (std::size_t at = filled; at < filled * extents[*axis]; ++at) {
            offsets[at] = offsets[at - filled] + stride;
        }
    }
    return offsets;
}

Axes takeInnerAxes(Axes& axes, std::size_t atLeast, const Extents& extents) {
    Axes inner;
    while (!axes.empty() && entryCount(inner, extents) < atLeast) {
        inner.insert(inner.begin(), axes.back());
        axes.pop_back();
    }
    return inner;
}

template <typename Number>
void contract(Tensor<Number>& a, Tensor<Number>& b, const Axes& kept, Tensor<Number>& result, const Context& context) {
    const bool aIsLarger = a.entries.size() > b.entries.size();
    const Tensor<Number>& large = aIsLarger ? a : b;
    Tensor<Number>& small = aIsLarger ? b : a;
    const Axes all = united(large.axes, small.axes);
    const Axes summed = without(all, kept);
    const double columns = volume(without(without(large.axes, small.axes), summed), context.extents);
    if (columns >= 8 && volume(all, context.extents) >= 4096) {
        contractByPanels(small, large, kept, result, context);
    } else {
        contractDirectly(a, b, without(united(without(small.axes, large.axes), large.axes), summed), result, context);
    }
}

template <typename Number>
Tensor<Number> arranged(const Tensor<Number>& tensor, const Axes& axes, const Context& context) {
    Tensor<Number> result;
    contractDirectly(tensor, Tensor<Number>{{}, {Number(1)}}, axes, result, context);
    return result;
}

template <typename Number>
Tensor<Number> sliced(const Tensor<Number>& tensor, const Axes& fixed, const std::vector<int>& states,
                      const Extents& extents) {
    std::int64_t start = 0;
    for (std::size_t at = 0; at < fixed.size(); ++at) {
        start += states[at] * strideOf(fixed[at], tensor.axes, extents);
    }
    Tensor<Number> result{without(tensor.axes, fixed)};
    for (const std::int64_t offset : offsetsOf(result.axes, tensor.axes, extents)) {
        result.entries.push_back(tensor.entries[start + offset]);
    }
    return result;
}

template void contract(Tensor<double>&, Tensor<double>&, const Axes&, Tensor<double>&, const Context&);
template void contract(Tensor<Wide>&, Tensor<Wide>&, const Axes&, Tensor<Wide>&, const Context&);
template Tensor<double> arranged(const Tensor<double>&, const Axes&, const Context&);
template Tensor<Wide> arranged(const Tensor<Wide>&, const Axes&, const Context&);
template Tensor<double> sliced(const Tensor<double>&, const Axes&, const std::vector<int>&, const Extents&);
template Tensor<Wide> sliced(const Tensor<Wide>&, const Axes&, const std::vector<int>&, const Extents&);

} // namespace oddscope::contraction
