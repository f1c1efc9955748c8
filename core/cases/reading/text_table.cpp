#include "core/cases/reading/text_table.h"

#include "core/cases/reading/decimal_tally.h"
#include "core/formats/size_limits.h"

#include <algorithm>
#include <iterator>

namespace oddscope {
namespace {

DecimalMark decimalMarkOfAllRows(const TextTable& table) {
    formats::DecimalTally tally;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        for (const std::string& text : table.columns[column].texts) {
            tally.add(column, text);
        }
    }
    return tally.mark(table.layout.separator);
}

} // namespace

CsvRow TextTable::row(int index) const {
    CsvRow result{lines[index]};
    for (int column = 0; column < std::ssize(columns); ++column) {
        result.cells.push_back(cell(index, column));
    }
    if (const auto fault = faults.find(index); fault != faults.end()) {
        result.fault = fault->second;
    }
    return result;
}

TextTable readTable(CsvReader reader, const Control& control) {
    const std::size_t width = reader.layout().columns.size();
    TextTable table{reader.layout(), std::vector<TextTable::Column>(width)};
    std::vector<std::unordered_map<std::string, int>> known(width);
    for (CsvRow row; reader.next(row); table.lines.push_back(row.line)) {
        control.check();
        if ((table.lines.size() + 1) * width > limits::tableCells) {
            throw FileError({table.layout.file, row.line},
                            message("The table has more than %1 cells, which is too many to hold in memory. "
                                    "\"oddscope-cli classify\" takes a table of any length.",
                                    limits::tableCells));
        }
        if (row.fault) {
            table.faults.emplace(table.rowCount(), *row.fault);
        }
        for (std::size_t at = 0; at < width; ++at) {
            TextTable::Column& column = table.columns[at];
            const auto [entry, isNew] = known[at].try_emplace(row.cells[at], static_cast<int>(column.texts.size()));
            if (isNew) {
                column.texts.push_back(row.cells[at]);
            }
            column.cells.push_back(entry->second);
        }
    }
    if (reader.decimalMarkInDoubt() && table.layout.sheets.empty()) {
        if (const DecimalMark mark = decimalMarkOfAllRows(table); mark != DecimalMark::Unknown) {
            reader.settleDecimalMark(mark);
            table.layout.decimalMark = mark;
        }
    }
    table.decimalMarkInDoubt = reader.decimalMarkInDoubt();
    std::ranges::move(reader.laterWarnings(), std::back_inserter(table.layout.warnings));
    return table;
}

} // namespace oddscope
