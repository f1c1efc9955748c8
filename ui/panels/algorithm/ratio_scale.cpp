#include "ui/panels/algorithm/ratio_scale.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double endRoom = 24;
/// Keeps every ratio on the scale a finite, positive number.
constexpr double farthestLog = 700;

} // namespace

RatioScale RatioScale::around(const std::vector<double>& ratios, double padding, double left, double right) {
    std::vector<double> logs;
    for (const double ratio : ratios) {
        if (std::isfinite(std::log(ratio))) {
            logs.push_back(std::clamp(std::log(ratio), 1 - farthestLog, farthestLog - 1));
        }
    }
    const auto [least, greatest] = logs.empty() ? std::ranges::minmax_result{0.0, 0.0} : std::ranges::minmax(logs);
    const double slack = greatest - least > 1e-11 ? padding * (greatest - least) : 1;
    return {left, right, std::max(least - slack, -farthestLog), std::min(greatest + slack, farthestLog)};
}

bool RatioScale::holds(double ratio) const {
    return leastLog <= std::log(ratio) && std::log(ratio) <= greatestLog;
}

double RatioScale::placeOf(double ratio) const {
    const double share = (std::log(ratio) - leastLog) / span();
    return std::clamp(left + endRoom + share * (right - left - 2 * endRoom), left, right);
}

double RatioScale::ratioAt(double place) const {
    return std::exp(leastLog +
                    span() * (std::clamp(place, left, right) - left - endRoom) / (right - left - 2 * endRoom));
}

std::vector<double> RatioScale::ticks(double distance) const {
    const double least = std::exp(leastLog);
    const double greatest = std::exp(greatestLog);
    const auto crowded = [&](double low, double high) { return placeOf(high) - placeOf(low) < distance; };
    std::vector<double> found;
    if (greatest < 8 * least) {
        // Equal steps, which lie closest together at the right end.
        const double unit = std::pow(10, std::floor(std::log10((greatest - least) / 20)));
        double step = unit;
        for (const double factor : {2, 5, 10, 20, 50, 100}) {
            step = crowded(greatest - step, greatest) ? factor * unit : step;
        }
        const double first = std::ceil(least / step);
        for (int index = 0; (first + index) * step <= greatest && index < 200; ++index) {
            found.push_back((first + index) * step);
        }
        return found;
    }
    const double decade = (right - left - 2 * endRoom) * std::log(10) / span();
    const int stride = static_cast<int>(std::clamp(std::ceil(distance / decade), 1.0, 300.0));
    const bool fine = decade * std::log10(2) >= distance;
    for (int power = -300 / stride * stride; power <= 300; power += stride) {
        for (const double factor : {1, 2, 5}) {
            if (const double tick = factor * std::pow(10, power); holds(tick) && (fine || factor == 1)) {
                found.push_back(tick);
            }
        }
    }
    return found;
}

} // namespace oddscope::ui
