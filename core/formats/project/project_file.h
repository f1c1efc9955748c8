#pragma once

#include "core/formats/parsing/source.h"
#include "core/network/project.h"

#include <array>

namespace oddscope::formats {

/// Raise this with any change that an older reader would misread, and add a sample to tests/samples.
inline constexpr int projectVersion = 1;
inline constexpr std::string_view projectFormatName = "oddscope";
inline constexpr std::string_view thresholdRuleName = "threshold";
inline constexpr std::string_view mostProbableRuleName = "most-probable";
/// In the order of Freedom.
inline constexpr std::array<std::string_view, 4> freedomNames{"any", "only-up", "only-down", "locked"};

Project readProjectFile(Source& source);

} // namespace oddscope::formats
