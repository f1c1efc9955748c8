#include "core/sensitivity/eventful_range.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

std::pair<double, double> eventfulRange(const SensitivityFunction& function, double x0,
                                        const AdmissibleDeviation& deviation, double leftOut) {
    constexpr double leastVisibleRise = 0.01;
    const std::optional<double> first = function.at(0);
    const std::optional<double> last = function.at(1);
    if (!first || !last || std::abs(*last - *first) < leastVisibleRise) {
        return {0, 1};
    }
    double low = std::min(x0, function.solve(std::lerp(*first, *last, leftOut)));
    double high = std::max(x0, function.solve(std::lerp(*last, *first, leftOut)));
    if (deviation.down) {
        low = std::min(low, deviation.down->limit);
    }
    if (deviation.up) {
        high = std::max(high, deviation.up->limit);
    }
    return {low, high};
}

} // namespace oddscope
