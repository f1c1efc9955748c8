#pragma once

#include <span>
#include <string>
#include <string_view>

namespace oddscope {

/// Text as a CSV cell, quoted where it has to be. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe; a negative number is left as it is.
std::string csvCell(std::string_view text);

/// Appends the cells, each as csvCell() writes it, and a line feed.
void appendCsvRow(std::string& output, std::span<const std::string> cells);

} // namespace oddscope
