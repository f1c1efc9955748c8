#pragma once

#include "core/cases/reading/cell_text.h"

#include <vector>

namespace oddscope::formats {

/// What the cells of a table prove about its decimal mark, as "2,5" does and "1.169" does not.
class DecimalTally {
public:
    void add(std::size_t column, std::string_view cell);

    /// The mark that most cells prove. It is unknown where a column that needs one speaks for the other.
    DecimalMark mark(char separator) const;
    bool favoursComma() const { return pointsAhead_ < 0; }

private:
    struct Column {
        std::ptrdiff_t pointsAhead = 0;
        bool ambiguous = false;
    };

    std::vector<Column> columns_;
    std::ptrdiff_t pointsAhead_ = 0; ///< how many more cells prove a point than a comma
};

} // namespace oddscope::formats
