#pragma once

#include "core/base/control.h"
#include "core/cases/reading/csv_reader.h"

#include <map>

namespace oddscope {

/// A whole table in memory. Each column holds each of its texts once.
struct TextTable {
    struct Column {
        std::vector<std::string> texts;
        std::vector<int> cells; ///< by row, an index into `texts`
    };

    CsvLayout layout;
    std::vector<Column> columns;
    std::vector<int> lines;        ///< by row
    std::map<int, Message> faults; ///< by row, as CsvRow::fault
    bool decimalMarkInDoubt = false;

    int rowCount() const { return static_cast<int>(lines.size()); }
    const std::string& cell(int row, int column) const { return columns[column].texts[columns[column].cells[row]]; }
    CsvRow row(int index) const;
};

/// Throws FileError, also past limits::tableCells.
TextTable readTable(CsvReader reader, const Control& control = Control::none());

} // namespace oddscope
