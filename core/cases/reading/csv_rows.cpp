#include "core/cases/reading/csv_rows.h"

#include "core/cases/reading/cell_text.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

bool endsCell(std::string_view text, std::size_t at, char separator) {
    return at == text.size() || text[at] == separator || text[at] == '\n' || text[at] == '\r' ||
           (separator == ' ' && text[at] == '\t');
}

std::size_t pastBlanks(std::string_view text, std::size_t at, char separator) {
    while (!endsCell(text, at, separator) && (text[at] == ' ' || text[at] == '\t')) {
        ++at;
    }
    return at;
}

/// Returns where the cell ends, if it is a quoted one.
std::optional<std::size_t> readQuoted(std::string_view text, std::size_t at, char separator, std::string& cell) {
    at = pastBlanks(text, at, separator);
    if (at == text.size() || text[at] != '"') {
        return std::nullopt;
    }
    cell.clear();
    for (++at;; cell += '"', ++at) {
        const std::size_t quote = text.find('"', at);
        if (quote == std::string_view::npos) {
            return std::nullopt;
        }
        cell += text.substr(at, quote - at);
        at = quote + 1;
        if (at == text.size() || text[at] != '"') {
            break;
        }
    }
    if (const std::string_view inner = trimmedCell(cell); inner.size() < cell.size()) {
        cell = std::string(inner);
    }
    at = pastBlanks(text, at, separator);
    return endsCell(text, at, separator) ? std::optional(at) : std::nullopt;
}

std::size_t readCell(std::string_view text, std::size_t begin, char separator, std::string& cell) {
    if (const auto end = readQuoted(text, begin, separator, cell)) {
        return *end;
    }
    std::size_t end = begin;
    while (!endsCell(text, end, separator)) {
        ++end;
    }
    cell = trimmedCell(text.substr(begin, end - begin));
    return end;
}

std::size_t splitAtBlanks(std::string_view text, std::vector<std::string>& cells) {
    cells.clear();
    std::size_t at = pastBlanks(text, 0, '\n');
    while (!endsCell(text, at, '\n')) {
        at = pastBlanks(text, readCell(text, at, ' ', cells.emplace_back()), '\n');
    }
    return at;
}

} // namespace

std::size_t splitRow(std::string_view text, char separator, std::vector<std::string>& cells) {
    if (separator == ' ') {
        return splitAtBlanks(text, cells);
    }
    for (std::size_t at = 0, count = 1;; ++at, ++count) {
        // The strings of the last row are used again, which spares their memory.
        cells.resize(std::max(cells.size(), count));
        at = readCell(text, at, separator, cells[count - 1]);
        if (at == text.size() || text[at] != separator) {
            cells.resize(count);
            return at;
        }
    }
}

std::size_t pastLineEnd(std::string_view text, std::size_t end) {
    return std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

int countLineEnds(std::string_view text) {
    int count = 0;
    char previous = 0;
    for (const char letter : text) {
        count += letter == '\r' || (letter == '\n' && previous != '\r') ? 1 : 0;
        previous = letter;
    }
    return count;
}

std::size_t usedWidth(const std::vector<std::string>& cells) {
    std::size_t width = cells.size();
    while (width > 0 && cells[width - 1].empty()) {
        --width;
    }
    return width;
}

bool looksLikeTotals(const std::vector<std::string>& cells) {
    const auto isLabel = [&](std::string_view label) { return sameWord(cells.front(), label); };
    const auto isSum = [](const std::string& cell) { return cell.empty() || cellNumber(cell, DecimalMark::Point); };
    return (isLabel("total") || isLabel("totals") || isLabel("grand total") || isLabel("sum")) &&
           std::all_of(cells.begin() + 1, cells.end(), isSum);
}

} // namespace oddscope::formats
