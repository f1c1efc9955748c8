#pragma once

#include "core/base/error.h"
#include "core/cases/reading/table_options.h"

#include <map>

namespace oddscope {

/// How a table is written.
struct CsvLayout {
    std::string file;
    char separator = ','; ///< a blank stands for any run of blanks and tabs
    DecimalMark decimalMark = DecimalMark::Unknown;
    std::vector<std::string> columns; ///< unique and not empty
    int headerLine = 0;               ///< 0 when the table has no header, and its columns are numbered
    std::size_t bodyStart = 0;        ///< where the rows start in the text
    std::vector<Warning> warnings;
    std::optional<std::vector<std::string>> missing;        ///< as in TableOptions
    std::map<int, std::vector<std::string>> declaredValues; ///< by column, where the file lists them
    bool rowNames = false;                                  ///< the first column is headed as row names are
    std::vector<std::string> sheets;                        ///< of a workbook
    std::string sheet;                                      ///< the one that is read
    bool hintsAtDecimalComma = false; ///< by cells such as "2,5", which between commas may also be lists

    bool isMissing(std::string_view cell) const;
};

/// Works out the layout from the start of the text. The header is the row with the most of `expectedNames`, or else
/// the first one that is about full. `separator` is given where it is known. Throws FileError if there is no table.
CsvLayout findLayout(std::string_view head, const std::string& file, const std::vector<std::string>& expectedNames,
                     const TableOptions& options, std::optional<char> separator = std::nullopt);

} // namespace oddscope
