#pragma once

#include "core/compile/contraction/axes.h"
#include "core/compile/contraction/buffer.h"

#include <cstdint>

namespace oddscope {
class Control;
class Workers;
} // namespace oddscope

namespace oddscope::contraction {

template <typename Number>
struct Tensor {
    Axes axes;
    Buffer<Number> entries;
};

struct Context {
    const Extents& extents;
    const Control& control;
    Workers* workers = nullptr; ///< for large products
};

using Offsets = std::vector<std::int64_t>;

/// For each joint state of `walked`, its offset in a tensor over `layout`. An axis that the layout lacks adds nothing.
Offsets offsetsOf(const Axes& walked, const Axes& layout, const Extents& extents);

/// Splits off the last axes whose joint states number at least `atLeast`, or all of them.
Axes takeInnerAxes(Axes& axes, std::size_t atLeast, const Extents& extents);

/// Multiplies two tensors and sums out all but `kept`, in whatever order of those axes is fastest to write.
/// `result` keeps its memory if that is large enough. An operand may be left with its axes in another order, which
/// spares that work when it is used again.
template <typename Number>
void contract(Tensor<Number>& a, Tensor<Number>& b, const Axes& kept, Tensor<Number>& result, const Context& context);

/// The tensor over exactly `axes`: others are summed out, and new ones repeat the entries.
template <typename Number>
Tensor<Number> arranged(const Tensor<Number>& tensor, const Axes& axes, const Context& context);

/// The part of the tensor where the `fixed` axes have these states.
template <typename Number>
Tensor<Number> sliced(const Tensor<Number>& tensor, const Axes& fixed, const std::vector<int>& states,
                      const Extents& extents);

} // namespace oddscope::contraction
