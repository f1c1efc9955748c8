#pragma once

#include "core/cases/reading/cell_text.h"

#include <vector>

namespace oddscope {

/// What the user has said about a table. Whatever is left open is worked out from the file.
struct TableOptions {
    std::string encoding; ///< as for a TextDecoder
    std::string sheet;    ///< of a workbook
    DecimalMark decimalMark = DecimalMark::Unknown;
    std::optional<std::vector<std::string>> missing; ///< in place of the usual marks; an empty cell always is one
    std::optional<int> headerRows;                   ///< 0 for none; the first one names the columns
};

} // namespace oddscope
