#include "core/learn/intervals.h"

#include "core/base/message.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

/// The shortest text of 100000 has an exponent, which nobody wants in a name.
std::string cutText(double cut) {
    constexpr double mostPlain = 1e15;
    return cut == std::floor(cut) && std::abs(cut) < mostPlain ? std::to_string(std::llround(cut)) : formatNumber(cut);
}

} // namespace

int intervalOf(std::span<const double> cuts, double number) {
    return static_cast<int>(std::ranges::upper_bound(cuts, number) - cuts.begin());
}

double roundNumberBetween(double low, double high) {
    // Powers of ten are exact up to here, so that each candidate is the double nearest to its decimal.
    constexpr int mostDigits = 22;
    const double middle = std::midpoint(low, high);
    for (int exponent = mostDigits; exponent >= -mostDigits; --exponent) {
        const double power = std::pow(10.0, std::abs(exponent));
        const double units = std::round(exponent >= 0 ? middle / power : middle * power);
        for (const double multiple : {units, units + 1}) {
            const double candidate = exponent >= 0 ? multiple * power : multiple / power;
            if (candidate > low && candidate <= high) {
                return candidate == 0 ? 0 : candidate; // not minus zero
            }
        }
    }
    return high;
}

std::vector<double> equalFrequencyCuts(std::span<const double> numbers, std::span<const std::size_t> weights,
                                       int count) {
    std::vector<double> cuts;
    std::size_t left = std::accumulate(weights.begin(), weights.end(), std::size_t{0});
    std::size_t taken = 0;
    for (std::size_t at = 0; at + 1 < numbers.size() && count > 1; ++at) {
        taken += weights[at];
        // Each interval aims at an equal share of what is left, so that one common number does not use up the cuts.
        const auto intervalsLeft = static_cast<std::size_t>(count);
        if ((2 * taken + weights[at + 1]) * intervalsLeft >= 2 * left || numbers.size() - at <= intervalsLeft) {
            cuts.push_back(roundNumberBetween(numbers[at], numbers[at + 1]));
            left -= taken;
            taken = 0;
            --count;
        }
    }
    return cuts;
}

std::vector<std::string> intervalNames(std::span<const double> cuts) {
    std::vector<std::string> names{"under " + cutText(cuts.front())};
    for (std::size_t at = 1; at < cuts.size(); ++at) {
        names.push_back(cutText(cuts[at - 1]) + " to <" + cutText(cuts[at]));
    }
    names.push_back(cutText(cuts.back()) + " or more");
    return names;
}

} // namespace oddscope
