#pragma once

#include <string>
#include <vector>

namespace oddscope {

/// Puts names in the order of a common scale, such as months or "low, medium, high", or else of the numbers in them, so
/// that "<100" comes before "100<=X<500". The few that do not fit come last. Other names stay as they are.
std::vector<std::string> inSensibleOrder(std::vector<std::string> names);

} // namespace oddscope
