#pragma once

#include <span>
#include <string>
#include <vector>

namespace oddscope {

/// The index i for which cuts[i-1] <= number < cuts[i].
int intervalOf(std::span<const double> cuts, double number);

/// The number with the fewest digits that is above `low` and at most `high`; of several, the nearest to the middle.
double roundNumberBetween(double low, double high);

/// Round cuts that make `count` intervals with about equally many cases, or fewer if there are not that many numbers.
/// `numbers` ascend, and `weights` says how many cases have each.
std::vector<double> equalFrequencyCuts(std::span<const double> numbers, std::span<const std::size_t> weights,
                                       int count);

/// Such as "under 2", "2 to <5" and "5 or more". There must be a cut.
std::vector<std::string> intervalNames(std::span<const double> cuts);

} // namespace oddscope
