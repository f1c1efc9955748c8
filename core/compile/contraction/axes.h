#pragma once

#include <algorithm>
#include <vector>

namespace oddscope::contraction {

/// The variables that index a tensor, the slowest first.
using Axes = std::vector<int>;

/// The number of states, by variable.
using Extents = std::vector<int>;

inline bool contains(const Axes& axes, int axis) {
    return std::ranges::find(axes, axis) != axes.end();
}

/// A double, since a plan that is only being weighed may pass any integer type.
inline double volume(const Axes& axes, const Extents& extents) {
    double product = 1;
    for (const int axis : axes) {
        product *= extents[axis];
    }
    return product;
}

inline std::size_t entryCount(const Axes& axes, const Extents& extents) {
    return static_cast<std::size_t>(volume(axes, extents));
}

/// `first`, then those of `second` that it lacks.
inline Axes united(Axes first, const Axes& second) {
    for (const int axis : second) {
        if (!contains(first, axis)) {
            first.push_back(axis);
        }
    }
    return first;
}

inline Axes without(Axes axes, const Axes& removed) {
    std::erase_if(axes, [&](int axis) { return contains(removed, axis); });
    return axes;
}

} // namespace oddscope::contraction
