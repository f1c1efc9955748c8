#pragma once

#include "core/base/error.h"
#include "core/cases/reading/cell_text.h"

namespace oddscope {

/// How a table is written.
struct CsvLayout {
    std::string file;
    char separator = ',';
    DecimalMark decimalMark = DecimalMark::Unknown;
    std::vector<std::string> columns; ///< unique and not empty
    int headerLine = 0;               ///< 0 when the table has no header, and its columns are numbered
    std::size_t bodyStart = 0;        ///< where the rows start in the text
    std::vector<Warning> warnings;
};

/// Works out the layout from the start of the text. The header is the row with the most of `expectedNames`, or else
/// the first one that is about full. Throws FileError if there is no table.
CsvLayout findLayout(std::string_view head, const std::string& file, const std::vector<std::string>& expectedNames);

} // namespace oddscope
