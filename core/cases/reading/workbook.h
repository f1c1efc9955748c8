#pragma once

#include "core/base/error.h"
#include "core/cases/reading/table_options.h"

namespace oddscope::formats {

struct WorkbookSheet {
    std::string csv; ///< with commas, and a line for each row of the sheet
    std::string name;
    std::vector<std::string> allNames; ///< of the sheets that are not hidden, and of this one
    std::vector<Warning> warnings;
};

/// Reads the sheet of an .xlsx file that `options` name, or else the first that holds a table. Numbers are written with
/// the options' decimal mark, and dates as in ISO 8601. Throws FileError.
WorkbookSheet readWorkbook(std::string_view bytes, const std::string& fileName, const TableOptions& options);

} // namespace oddscope::formats
