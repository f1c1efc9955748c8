#include "core/cases/reading/csv_layout.h"

#include "core/cases/reading/csv_rows.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

namespace oddscope {
namespace {

using Headings = std::set<std::u32string>;

struct SampleRow {
    std::vector<std::string> cells;
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t filled() const { return cells.size() - std::ranges::count(cells, std::string()); }
};

/// The start of the text as one separator would split it.
struct Reading {
    char separator = ',';
    std::vector<SampleRow> rows;
    std::size_t header = 0;
    std::size_t namesFound = 0;

    std::span<const SampleRow> body() const { return std::span(rows).subspan(header + 1); }

    auto merit() const {
        const std::size_t width = rows[header].cells.size();
        const auto fitting = std::ranges::count(rows, width, [](const SampleRow& row) { return row.cells.size(); });
        return std::tuple(namesFound, width > 1 || namesFound > 0 ? fitting : 0, width);
    }
};

std::vector<SampleRow> sampleRows(std::string_view head, std::size_t at, char separator) {
    constexpr std::size_t mostRows = 300;
    std::vector<SampleRow> rows;
    SampleRow row;
    for (; at < head.size() && rows.size() < mostRows; at = row.end) {
        row.begin = at;
        row.end = formats::pastLineEnd(head, at + formats::splitRow(head.substr(at), separator, row.cells));
        if (row.filled() > 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::size_t countNames(const SampleRow& row, const Headings& expected) {
    Headings found;
    for (const std::string& cell : row.cells) {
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
}

std::optional<Reading> bestReading(std::string_view head, const Headings& expected) {
    std::string_view separators = ",;\t|";
    std::size_t start = 0;
    // Excel's way to state the separator.
    if (head.size() > 5 && sameWord(head.substr(0, 4), "sep=") && (head[5] == '\r' || head[5] == '\n') &&
        separators.find(head[4]) != std::string_view::npos) {
        separators = head.substr(4, 1);
        start = formats::pastLineEnd(head, 5);
    }
    std::optional<Reading> best;
    for (const char separator : separators) {
        Reading reading{separator, sampleRows(head, start, separator)};
        if (reading.rows.empty()) {
            return std::nullopt;
        }
        findHeader(reading, expected);
        if (!best || reading.merit() > best->merit()) {
            best = std::move(reading);
        }
    }
    return best;
}

/// Whether every cell of the supposed header could as well be a value of its column.
bool lacksHeader(const Reading& reading) {
    const std::vector<std::string>& cells = reading.rows[reading.header].cells;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const auto repeats = [&](const SampleRow& row) {
            return column < row.cells.size() && row.cells[column] == cells[column];
        };
        if (!marksUnobserved(cells[column]) && !cellNumber(cells[column], DecimalMark::Point) &&
            std::ranges::none_of(reading.body(), repeats)) {
            return false;
        }
    }
    // Tables that were joined end to end repeat their header, but only as a whole.
    const auto copies = std::ranges::count(reading.body(), cells, &SampleRow::cells);
    const auto sameEnds =
        std::ranges::count(reading.body(), cells.back(), [](const SampleRow& row) { return row.cells.back(); });
    return reading.namesFound == 0 && (copies == 0 || copies < sameEnds);
}

DecimalMark findDecimalMark(const Reading& reading) {
    int pointsAhead = 0;
    for (const SampleRow& row : reading.body()) {
        for (const std::string& cell : row.cells) {
            const DecimalMark mark = provenDecimalMark(cell);
            pointsAhead += mark == DecimalMark::Point ? 1 : mark == DecimalMark::Comma ? -1 : 0;
        }
    }
    if (pointsAhead > 0) {
        return DecimalMark::Point;
    }
    // Between commas, "1,2" is as likely a list, and must not turn every "1.234" into thousands.
    return pointsAhead < 0 && reading.separator != ',' ? DecimalMark::Comma : DecimalMark::Unknown;
}

void nameColumns(const Reading& reading, CsvLayout& layout) {
    const std::vector<std::string>& header = reading.rows[reading.header].cells;
    std::size_t width = formats::usedWidth(header);
    for (const SampleRow& row : reading.body()) {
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
}

} // namespace

CsvLayout findLayout(std::string_view head, const std::string& file, const std::vector<std::string>& expectedNames) {
    Headings expected;
    for (const std::string& name : expectedNames) {
        expected.insert(foldedHeading(name));
    }
    const std::optional<Reading> reading = bestReading(head, expected);
    if (!reading) {
        throw FileError({file}, message("The table is empty."));
    }
    CsvLayout layout{file, reading->separator, findDecimalMark(*reading)};
    const SampleRow& header = reading->rows[reading->header];
    const int line = 1 + formats::countLineEnds(head.substr(0, header.begin));
    if (lacksHeader(*reading)) {
        layout.bodyStart = header.begin;
        layout.warnings.push_back(
            {{file, line},
             message("The table seems to have no header, so its columns are column1, column2 and so on.")});
    } else {
        layout.headerLine = line;
        layout.bodyStart = header.end;
    }
    nameColumns(*reading, layout);
    return layout;
}

} // namespace oddscope
