#include "core/cases/reading/csv_layout.h"

#include "core/cases/reading/csv_rows.h"
#include "core/cases/reading/decimal_tally.h"
#include "core/cases/reading/header_rows.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

namespace oddscope {
namespace {

using formats::SampleRow;
using Headings = std::set<std::u32string>;

/// The start of the text as one separator would split it.
struct Reading {
    char separator = ',';
    std::vector<SampleRow> rows;
    std::size_t header = 0;
    std::size_t namesFound = 0;

    std::span<const SampleRow> from(std::size_t row) const {
        return std::span(rows).subspan(std::min(row, rows.size()));
    }
    std::size_t width() const { return rows[header].cells.size(); }
    std::size_t fittingRows() const {
        return std::ranges::count(rows, width(), [](const SampleRow& row) { return row.cells.size(); });
    }
    auto merit() const { return std::tuple(namesFound, width() > 1 || namesFound > 0 ? fittingRows() : 0, width()); }
};

std::vector<SampleRow> sampleRows(std::string_view head, std::size_t at, char separator) {
    constexpr std::size_t mostRows = 300;
    std::vector<SampleRow> rows;
    SampleRow row;
    for (; at < head.size() && rows.size() < mostRows; at = row.end) {
        row.begin = at;
        row.end = formats::pastLineEnd(head, at + formats::splitRow(head.substr(at), separator, row.cells));
        if (row.filled() == 0 || (rows.empty() && trimmed(head.substr(at)).starts_with("//"))) {
            continue;
        }
        // Of the comments at the start only the last can be the header, as it is in NumPy's tables.
        if (rows.size() == 1 && rows.front().looksLikeComment() && row.looksLikeComment()) {
            rows.clear();
        }
        rows.push_back(row);
    }
    return rows;
}

std::size_t countNames(const SampleRow& row, const Headings& expected) {
    Headings found;
    for (const std::string& cell : expected.empty() ? std::span<const std::string>() : row.cells) {
        if (std::u32string key = foldedHeading(cell); !key.empty() && expected.contains(key)) {
            found.insert(std::move(key));
        }
    }
    return found.size();
}

void findHeader(Reading& reading, const Headings& expected) {
    std::vector<std::size_t> fills;
    for (const SampleRow& row : reading.rows) {
        fills.push_back(row.filled());
    }
    std::ranges::sort(fills);
    const std::size_t usualFill = fills[fills.size() * 3 / 4];

    constexpr std::size_t mostRowsAbove = 100;
    std::pair<std::size_t, bool> best;
    for (std::size_t at = 0; at < std::min(reading.rows.size(), mostRowsAbove); ++at) {
        const SampleRow& row = reading.rows[at];
        // R and pandas leave the column of row names without a heading.
        const std::size_t fill = row.filled() + (row.cells.front().empty() ? 1 : 0);
        const std::pair merit(countNames(row, expected), 4 * fill > 3 * usualFill);
        if (merit > best) {
            best = merit;
            reading.header = at;
        }
    }
    reading.namesFound = best.first;
    // R may even leave out the heading's cell, and a short header then does not look full.
    const std::size_t first = reading.namesFound == 0 && reading.header > 0 ? reading.header - 1 : reading.header;
    for (std::size_t at = first; at <= reading.header; ++at) {
        if (formats::headsAllButRowNames(reading.from(at))) {
            reading.header = at;
            reading.rows[at].cells.emplace(reading.rows[at].cells.begin());
        }
    }
}

std::optional<Reading> readWith(char separator, std::string_view head, std::size_t start, const Headings& expected) {
    Reading reading{separator, sampleRows(head, start, separator)};
    if (reading.rows.empty()) {
        return std::nullopt;
    }
    findHeader(reading, expected);
    return reading;
}

std::optional<Reading> bestReading(std::string_view head, const Headings& expected) {
    constexpr std::string_view separators = ",;\t|";
    // Excel's way to state the separator.
    if (head.size() > 5 && sameWord(head.substr(0, 4), "sep=") && (head[5] == '\r' || head[5] == '\n') &&
        separators.find(head[4]) != std::string_view::npos) {
        return readWith(head[4], head, formats::pastLineEnd(head, 5), expected);
    }
    std::optional<Reading> best;
    for (const char separator : separators) {
        std::optional<Reading> reading = readWith(separator, head, 0, expected);
        if (!reading) {
            return std::nullopt;
        }
        if (!best || reading->merit() > best->merit()) {
            best = std::move(reading);
        }
    }
    // Names hold blanks too, so blanks separate only where nothing else does and nearly all rows agree.
    const bool tabsAmongBlanks = best->separator == '\t' && 2 * best->fittingRows() < best->rows.size();
    if ((best->width() == 1 && best->namesFound == 0) || tabsAmongBlanks) {
        std::optional<Reading> spaced = readWith(' ', head, 0, expected);
        if (spaced && spaced->width() > 1 && 10 * spaced->fittingRows() >= 9 * spaced->from(spaced->header).size()) {
            return spaced;
        }
    }
    return best;
}

/// Rows of a Reading: the header is [first, end), and the cases follow.
struct HeaderSpan {
    std::size_t first = 0;
    std::size_t end = 0;
};

HeaderSpan headerSpan(const Reading& reading, std::optional<int> headerRows) {
    HeaderSpan header{reading.header, reading.header};
    if (headerRows ? *headerRows == 0 : reading.namesFound == 0 && formats::startsWithCase(reading.from(header.end))) {
        // A case with many empty cells was passed over like a title.
        const auto isCase = [&](const SampleRow& row) {
            return row.cells.size() == reading.width() && (headerRows || row.filled() > 1) && !row.looksLikeComment();
        };
        while (header.end > 0 && isCase(reading.rows[header.end - 1])) {
            header.first = --header.end;
        }
        return header;
    }
    header.end += headerRows ? *headerRows : 1 + formats::furtherHeaderRows(reading.from(header.first + 1));
    header.end = std::min(header.end, reading.rows.size());
    // A comment, or a row that names groups of columns, may stand above the names.
    const auto givesNames = [](const SampleRow& row) {
        std::set<std::string_view> names(row.cells.begin(), row.cells.end());
        names.erase("");
        return names.size() == row.filled() && !row.looksLikeComment();
    };
    if (!headerRows && reading.namesFound == 0 && header.first + 1 < header.end) {
        const SampleRow& upper = reading.rows[header.first];
        const SampleRow& lower = reading.rows[header.first + 1];
        header.first += !givesNames(upper) && givesNames(lower) && lower.filled() >= upper.filled() ? 1 : 0;
    }
    return header;
}

void nameColumns(const std::vector<std::string>& header, std::span<const SampleRow> body, CsvLayout& layout) {
    std::size_t width = formats::usedWidth(header);
    for (const SampleRow& row : body) {
        width = std::max(width, std::min(header.size(), formats::usedWidth(row.cells)));
    }
    const Place place{layout.file, layout.headerLine};
    if (width > limits::tableColumns) {
        throw FileError(place, message("The table has more than %1 columns.", limits::tableColumns));
    }
    for (std::size_t column = 0; column < width; ++column) {
        const bool named = layout.headerLine > 0 && !header[column].empty();
        layout.columns.push_back(named ? header[column] : "column" + std::to_string(column + 1));
    }
    if (makeUnique(layout.columns)) {
        layout.warnings.push_back({place, message("Some columns have the same name. The later ones were numbered.")});
    }
    static const std::set<std::string_view> ofRowNames{"", "Unnamed: 0", "...1", "rownames", "row.names", "IDnum"};
    layout.rowNames = layout.headerLine > 0 && ofRowNames.contains(header.front());
    if (std::ranges::count(layout.columns, std::string_view("NumCases")) > 0) {
        layout.warnings.push_back({place, message("The weights of the cases are not used: each row counts once.")});
    }
}

} // namespace

bool CsvLayout::isMissing(std::string_view cell) const {
    return missing ? cell.empty() || std::ranges::count(*missing, cell) > 0 : marksUnobserved(cell);
}

CsvLayout findLayout(std::string_view head, const std::string& file, const std::vector<std::string>& expectedNames,
                     const TableOptions& options, std::optional<char> separator) {
    Headings expected;
    for (const std::string& name : expectedNames) {
        expected.insert(foldedHeading(name));
    }
    const std::optional<Reading> reading =
        separator ? readWith(*separator, head, 0, expected) : bestReading(head, expected);
    if (!reading) {
        throw FileError({file}, message("The table is empty."));
    }
    const auto lineOf = [&](std::size_t row) {
        return 1 + formats::countLineEnds(head.substr(0, reading->rows[row].begin));
    };
    const HeaderSpan header = headerSpan(*reading, options.headerRows);
    CsvLayout layout{.file = file, .separator = reading->separator, .missing = options.missing};
    if (header.first == header.end) {
        layout.bodyStart = reading->rows[header.first].begin;
    } else {
        layout.headerLine = lineOf(header.first);
        layout.bodyStart = reading->rows[header.end - 1].end;
    }
    if (!options.headerRows && layout.headerLine == 0) {
        layout.warnings.push_back(
            {{file, lineOf(header.first)},
             message("The table seems to have no header, so its columns are column1, column2 and so on.")});
    } else if (!options.headerRows && reading->namesFound == 0 &&
               formats::isDoubtfulHeader(reading->rows[header.first], reading->from(header.end))) {
        layout.warnings.push_back(
            {{file, layout.headerLine},
             message("Line %1 was taken for the header, but may be a case. If it is one, set the header rows to none.",
                     layout.headerLine)});
    }
    for (std::size_t row = header.first + 1; !options.headerRows && row < header.end; ++row) {
        layout.warnings.push_back(
            {{file, lineOf(row)}, message("Line %1 seems to belong to the header, so it is no case.", lineOf(row))});
    }
    formats::DecimalTally tally;
    for (const SampleRow& row : reading->from(header.end)) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            tally.add(column, row.cells[column]);
        }
    }
    layout.decimalMark =
        options.decimalMark == DecimalMark::Unknown ? tally.mark(layout.separator) : options.decimalMark;
    layout.hintsAtDecimalComma = tally.favoursComma();
    nameColumns(reading->rows[header.first].cells, reading->from(header.end), layout);
    return layout;
}

} // namespace oddscope
