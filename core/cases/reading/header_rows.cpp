#include "core/cases/reading/header_rows.h"

#include "core/cases/reading/cell_text.h"
#include "core/cases/reading/csv_rows.h"
#include "core/formats/text.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace oddscope::formats {
namespace {

/// How many cells of a row are of each kind. Missing ones, and those in a column of free text, are of none.
struct Likeness {
    int numbers = 0;           ///< in a column of numbers
    int knownNames = 0;        ///< that recur below
    int textsAmongNumbers = 0; ///< such as a unit
    int newNames = 0;          ///< in a column whose own names recur

    int usual() const { return numbers + knownNames; }
};

std::optional<double> anyNumber(std::string_view cell) {
    return cellNumber(cell, DecimalMark::Point);
}

void compareCell(const std::string& cell, std::size_t column, std::span<const SampleRow> cases, Likeness& likeness) {
    std::map<std::string_view, int> counts;
    for (const SampleRow& row : cases) {
        if (column < row.cells.size() && !marksUnobserved(row.cells[column])) {
            ++counts[row.cells[column]];
        }
    }
    int filled = 0;
    int numbers = 0;
    int lone = 0;
    for (const auto& [text, count] : counts) {
        filled += count;
        numbers += anyNumber(text) ? count : 0;
        lone += count == 1 ? 1 : 0;
    }
    const std::u32string key = folded(cell);
    if (numbers > 0 && anyNumber(cell)) {
        ++likeness.numbers;
    } else if (std::ranges::any_of(counts, [&](const auto& entry) { return folded(entry.first) == key; })) {
        ++likeness.knownNames;
    } else if (numbers > 0 && 10 * numbers >= 9 * filled) {
        ++likeness.textsAmongNumbers;
    } else if (filled > 0 && 10 * lone <= filled) {
        ++likeness.newNames;
    }
}

Likeness likenessOf(std::span<const std::string> cells, std::span<const SampleRow> cases) {
    // These are enough to tell, and keep a wide table quick to open.
    constexpr std::size_t mostColumns = 40;
    Likeness likeness;
    for (std::size_t column = 0; column < std::min(cells.size(), mostColumns); ++column) {
        if (!marksUnobserved(cells[column])) {
            compareCell(cells[column], column, cases, likeness);
        }
    }
    return likeness;
}

/// Years, wavelengths and the numbers that pandas gives to columns do.
bool numbersRiseLikeHeadings(const std::vector<std::string>& cells) {
    std::vector<double> numbers;
    for (const std::string& cell : cells) {
        if (const auto number = anyNumber(cell)) {
            numbers.push_back(*number);
        }
    }
    const auto skips = [](double first, double second) { return second != first + 1; };
    constexpr std::size_t unlikelyByChance = 6;
    return numbers.size() >= unlikelyByChance
               ? std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end()
               : numbers.size() >= 2 && std::ranges::adjacent_find(numbers, skips) == numbers.end();
}

bool everyCellCouldBeValue(const std::vector<std::string>& cells, std::span<const SampleRow> body) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const auto repeats = [&](const SampleRow& row) {
            return column < row.cells.size() && row.cells[column] == cells[column];
        };
        if (!marksUnobserved(cells[column]) && !anyNumber(cells[column]) && std::ranges::none_of(body, repeats)) {
            return false;
        }
    }
    return true;
}

/// Orange gives the columns' types in the second row, and their roles in the third.
bool givesTypes(const SampleRow& row) {
    const auto says = [&](std::string_view word) { return std::ranges::count(row.cells, word) > 0; };
    return row.filled() == row.cells.size() && (says("discrete") || says("continuous") || says("d") || says("c"));
}

bool givesRoles(const SampleRow& row) {
    static const std::set<std::string_view> roles{"", "class", "c", "meta", "m", "ignore", "i", "weight", "w"};
    return std::ranges::all_of(row.cells, [](const std::string& cell) { return roles.contains(cell); });
}

} // namespace

std::size_t SampleRow::filled() const {
    return cells.size() - std::ranges::count(cells, std::string());
}

bool SampleRow::looksLikeComment() const {
    const std::string& first = cells.front();
    return first.starts_with("# ") || first.starts_with("##") || first.starts_with("% ") || first.starts_with("//");
}

bool startsWithCase(std::span<const SampleRow> rows) {
    const std::vector<std::string>& cells = rows.front().cells;
    const std::span<const SampleRow> body = rows.subspan(1);
    // Tables that were joined end to end repeat their header, but only as a whole.
    const auto copies = std::ranges::count(body, cells, &SampleRow::cells);
    if (copies > 0 &&
        copies >= std::ranges::count(body, cells.back(), [](const SampleRow& row) { return row.cells.back(); })) {
        return false;
    }
    if (everyCellCouldBeValue(cells, body)) {
        return !cells.front().empty() || !numbersRiseLikeHeadings(cells);
    }
    // The row may start with a name of its own, or have a rare value.
    const Likeness likeness = likenessOf(cells, body);
    return likeness.textsAmongNumbers == 0 && likeness.usual() >= 2 + likeness.newNames &&
           !numbersRiseLikeHeadings(cells);
}

bool isDoubtfulHeader(const SampleRow& header, std::span<const SampleRow> cases) {
    // A copy of the row may be a case, or the header of a table that was joined on.
    std::vector<SampleRow> others(cases.begin(), cases.end());
    const bool recurs = std::erase_if(others, [&](const SampleRow& row) { return row.cells == header.cells; }) > 0;
    const Likeness likeness = likenessOf(header.cells, others);
    const bool numbered = numbersRiseLikeHeadings(header.cells) && (likeness.numbers > 2 || header.cells[0].empty());
    return (recurs ? 1 : 0) + (numbered ? likeness.knownNames : likeness.usual()) > likeness.textsAmongNumbers;
}

bool headsAllButRowNames(std::span<const SampleRow> rows) {
    const SampleRow& header = rows.front();
    const std::span<const SampleRow> body = rows.subspan(1);
    const std::size_t width = header.cells.size() + 1;
    if (body.empty() || header.filled() + 1 < width || header.end != body.front().begin || header.looksLikeComment() ||
        std::ranges::any_of(header.cells, [](const std::string& cell) { return anyNumber(cell).has_value(); })) {
        return false;
    }
    std::set<std::string_view> names;
    for (const SampleRow& row : body) {
        if (row.cells.size() != width || !names.insert(row.cells.front()).second) {
            return false;
        }
    }
    // Rows may also be longer by a separator at their end, and a title may stand right above the true header.
    return std::ranges::any_of(body, [&](const SampleRow& row) { return usedWidth(row.cells) == width; }) &&
           startsWithCase(body);
}

std::size_t furtherHeaderRows(std::span<const SampleRow> below) {
    constexpr std::size_t most = 3;
    constexpr std::size_t fewestCases = 4;
    if (below.size() <= fewestCases) {
        return 0;
    }
    const std::size_t candidates = std::min(most, below.size() - fewestCases);
    const std::span<const SampleRow> cases = below.subspan(candidates);
    std::size_t count = 0;
    for (; count < candidates; ++count) {
        const SampleRow& row = below[count];
        const Likeness likeness = likenessOf(row.cells, cases);
        // One odd cell is a slip, unless it is a unit and the row has nothing else.
        const bool odd = likeness.textsAmongNumbers + likeness.newNames >= 2 ||
                         (likeness.textsAmongNumbers == 1 && row.filled() == 1 && row.cells.size() > 1);
        if (!(odd && likeness.usual() == 0) && !(count == 1 && givesTypes(below.front()) && givesRoles(row))) {
            break;
        }
    }
    return count;
}

} // namespace oddscope::formats
