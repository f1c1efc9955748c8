#pragma once

#include <span>
#include <vector>

namespace oddscope::formats {

/// The full table of a noisy-MAX variable, whose states run from the strongest to "absent". Each parent, and the leak,
/// has an independent effect, and the variable takes the strongest. `effects` holds for each parent a distribution
/// per state of that parent, one after another.
std::vector<double> expandNoisyMax(const std::vector<std::vector<double>>& effects, std::span<const double> leak);

} // namespace oddscope::formats
