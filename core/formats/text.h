#pragma once

#include "core/base/ascii.h"
#include "core/base/trim.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oddscope {

/// Nothing here depends on the locale.

/// The start of `text`, short enough for a message and on one line.
std::string excerpt(std::string_view text);

/// Reads the whole of `text` as a number with a decimal point. Accepts "inf"; refuses "nan" and what a double cannot
/// hold.
std::optional<double> parseNumber(std::string_view text);

/// Appends _2, _3, … to each name that repeats an earlier one, and returns whether there was any.
bool makeUnique(std::vector<std::string>& names);

} // namespace oddscope
