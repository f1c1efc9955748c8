#pragma once

#include "core/base/error.h"
#include "core/cases/reading/table_options.h"

#include <set>

namespace oddscope::formats {

struct WorkbookSheet {
    std::string csv; ///< with commas, and a line for each row of the sheet
    std::string name;
    std::vector<std::string> allNames; ///< of the sheets that are not hidden, and of this one
    std::vector<Warning> warnings;
    DecimalMark decimalMark = DecimalMark::Unknown; ///< the options' own, or what the numbers typed as text prove
    std::set<std::pair<int, int>> ambiguousTexts;   ///< the rows and columns, from 1, of texts such as "1.169"
};

/// Reads the sheet of an .xlsx file that `options` name, or else the first that holds a table. Numbers are written with
/// the result's decimal mark, and dates as in ISO 8601. Throws FileError.
WorkbookSheet readWorkbook(std::string_view bytes, const std::string& fileName, const TableOptions& options);

} // namespace oddscope::formats
