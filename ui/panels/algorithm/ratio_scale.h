#pragma once

#include <vector>

namespace oddscope::ui {

/// A logarithmic axis between two places, with a little room at each end for whatever lies beyond it, such as 0 and
/// infinity.
struct RatioScale {
    double left = 0;
    double right = 1;
    double leastLog = -1;
    double greatestLog = 1;

    /// Just wide enough for those of `ratios` that have a finite logarithm, and `padding` times as much on each side.
    static RatioScale around(const std::vector<double>& ratios, double padding, double left, double right);

    double span() const { return greatestLog - leastLog; }
    bool holds(double ratio) const;
    double placeOf(double ratio) const;
    double ratioAt(double place) const;
    /// Round numbers that are at least `distance` apart.
    std::vector<double> ticks(double distance) const;
};

} // namespace oddscope::ui
