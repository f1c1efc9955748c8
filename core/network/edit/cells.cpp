#include "core/network/edit/cells.h"

#include "core/base/error.h"
#include "core/base/trim.h"

#include <algorithm>
#include <charconv>

namespace oddscope {
namespace {

using Words = std::vector<std::string_view>;

/// Far above any count, and far enough below the largest double that no row's sum overflows.
constexpr double largestEntry = 1e100;

std::string_view unquoted(std::string_view text) {
    return trimmed(text, "\"");
}

Words split(std::string_view text, char separator) {
    Words words;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        words.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

std::optional<double> readDecimal(std::string_view text) {
    std::string digits(unquoted(text));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, value);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

std::optional<double> readNumber(std::string_view text) {
    text = unquoted(text);
    if (text.ends_with('%')) {
        text.remove_suffix(1);
        // Spreadsheets in several languages put a no-break space before the sign.
        for (const std::string_view space : {"\xc2\xa0", "\xe2\x80\xaf"}) {
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
        // An exponent, unlike a division by 100, gives the double nearest to what was meant.
        return readDecimal(std::string(unquoted(text)) + "e-2");
    }
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        const auto above = readDecimal(text.substr(0, slash));
        const auto below = readDecimal(text.substr(slash + 1));
        return above && below ? std::optional(*above / *below) : std::nullopt;
    }
    return readDecimal(text);
}

std::optional<double> readEntry(std::string_view text) {
    const auto number = readNumber(text);
    return number && *number >= 0 && *number <= largestEntry ? std::optional(*number + 0.0) : std::nullopt;
}

/// A comma is a decimal sign unless the text shows that it cannot be one.
char separatorOf(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (has("\t") || has(";")) {
        return has("\t") ? '\t' : ';';
    }
    if (has(",") && (has(".") || has(", "))) {
        return ',';
    }
    return has("%") && readNumber(split(text, '\n').front()) ? '\t' : ' ';
}

std::vector<Words> splitCells(std::string_view text) {
    const char separator = separatorOf(text);
    std::vector<Words> lines;
    for (const std::string_view line : split(text.substr(0, text.find_last_not_of(" \r\n") + 1), '\n')) {
        Words& words = lines.emplace_back(split(line, separator));
        std::ranges::transform(words, words.begin(), unquoted);
        if (separator == ' ') {
            std::erase(words, std::string_view());
        }
    }
    return lines;
}

bool isHeading(std::string_view word) {
    return !word.empty() && !readNumber(word);
}

/// A lone word that starts like a number is more likely a slip than a heading such as "12+".
bool isPlainHeading(std::string_view word) {
    return isHeading(word) && word.find_first_of("0123456789.,") != 0;
}

std::size_t headingLineCount(const std::vector<Words>& lines) {
    const auto isNumber = [](std::string_view word) { return readNumber(word).has_value(); };
    const auto isHeadingLine = [&](const Words& line) {
        return std::ranges::any_of(line, isPlainHeading) && std::ranges::none_of(line, isNumber);
    };
    return std::ranges::find_if_not(lines, isHeadingLine) - lines.begin();
}

/// A column counts only if it has words on every line, so that a mistyped number is reported and not skipped.
std::size_t headingColumnCount(std::span<const Words> lines) {
    const auto isWord = lines.size() > 1 ? isHeading : isPlainHeading;
    for (std::size_t column = 0;; ++column) {
        const auto hasHeading = [&](const Words& line) { return column + 1 < line.size() && isWord(line[column]); };
        if (lines.empty() || !std::ranges::all_of(lines, hasHeading)) {
            return column;
        }
    }
}

std::size_t widthOf(const Cells& cells) {
    return std::ranges::max_element(cells, {}, [](const auto& line) { return line.size(); })->size();
}

} // namespace

double parseEntry(std::string_view text) {
    const auto entry = readEntry(text);
    if (!entry) {
        throw InputError(message("\"%1\" is not a probability. Type a number such as 0.25 or a fraction such as 1/4.",
                                 unquoted(text)));
    }
    return *entry;
}

Cells parseCells(std::string_view text) {
    const std::vector<Words> lines = splitCells(text);
    const std::size_t firstLine = headingLineCount(lines);
    const std::size_t firstColumn = headingColumnCount(std::span(lines).subspan(firstLine));
    Cells cells;
    bool hasNumber = false;
    for (std::size_t line = firstLine; line < lines.size(); ++line) {
        auto& row = cells.emplace_back();
        for (std::size_t column = firstColumn; column < lines[line].size(); ++column) {
            const std::string_view word = lines[line][column];
            row.push_back(readEntry(word));
            if (!row.back() && !word.empty()) {
                throw InputError(message("Line %1, column %2 of the pasted cells holds \"%3\", which is not a "
                                         "probability.",
                                         line + 1, column + 1, word.substr(0, word.find(' ', 40))));
            }
            hasNumber = hasNumber || row.back();
        }
    }
    if (!hasNumber) {
        throw InputError(message("There are no numbers to paste."));
    }
    return cells;
}

Cells repeatedToFill(const Cells& cells, std::size_t rows, std::size_t columns) {
    const auto filled = [](std::size_t size, std::size_t room) { return room > 0 && room % size == 0 ? room : size; };
    const std::size_t width = widthOf(cells);
    Cells repeated(filled(cells.size(), rows));
    for (std::size_t row = 0; row < repeated.size(); ++row) {
        const auto& line = cells[row % cells.size()];
        for (std::size_t column = 0; column < filled(width, columns); ++column) {
            repeated[row].push_back(column % width < line.size() ? line[column % width] : std::nullopt);
        }
    }
    return repeated;
}

void pasteCells(Variable& variable, std::size_t row, int state, const Cells& cells) {
    const std::size_t width = widthOf(cells);
    const std::size_t rowsLeft = variable.rowCount() - row;
    const std::size_t columnsLeft = variable.states.size() - state;
    if (cells.size() > rowsLeft || width > columnsLeft) {
        throw InputError(message("The pasted cells are %1 × %2 (rows × columns), and there is room for %3 × %4 here.",
                                 cells.size(), width, rowsLeft, columnsLeft));
    }
    for (const auto& line : cells) {
        const std::span<double> entries = variable.row(row++).subspan(state);
        for (std::size_t column = 0; column < line.size(); ++column) {
            entries[column] = line[column].value_or(entries[column]);
        }
    }
}

} // namespace oddscope
