#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddscope::formats {

/// Splits the first row of `text` into trimmed cells, and returns where its line ends. A quotation mark that is not
/// properly closed is an ordinary character, so that it spoils one cell and not the rest of the file.
std::size_t splitRow(std::string_view text, char separator, std::vector<std::string>& cells);

/// Where the next line starts, given where one ends.
std::size_t pastLineEnd(std::string_view text, std::size_t end);

/// LF, CRLF and a lone CR each count once.
int countLineEnds(std::string_view text);

/// The number of cells up to the last that is not empty.
std::size_t usedWidth(const std::vector<std::string>& cells);

/// Whether the first cell says "Total" or the like, and the others are numbers or empty.
bool looksLikeTotals(const std::vector<std::string>& cells);

} // namespace oddscope::formats
