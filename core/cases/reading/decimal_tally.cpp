#include "core/cases/reading/decimal_tally.h"

#include <algorithm>

namespace oddscope::formats {

void DecimalTally::add(std::size_t column, std::string_view cell) {
    columns_.resize(std::max(columns_.size(), column + 1));
    const DecimalMark proven = provenDecimalMark(cell);
    const int points = proven == DecimalMark::Point ? 1 : proven == DecimalMark::Comma ? -1 : 0;
    pointsAhead_ += points;
    columns_[column].pointsAhead += points;
    columns_[column].ambiguous = columns_[column].ambiguous || isAmbiguousNumber(cell);
}

DecimalMark DecimalTally::mark(char separator) const {
    const auto objects = [&](const Column& column) {
        return column.ambiguous && (favoursComma() ? column.pointsAhead > 0 : column.pointsAhead < 0);
    };
    if (pointsAhead_ == 0 || std::ranges::any_of(columns_, objects)) {
        return DecimalMark::Unknown;
    }
    if (!favoursComma()) {
        return DecimalMark::Point;
    }
    // Between commas, "1,2" is as likely a list, and must not turn every "1.234" into thousands.
    return separator == ',' ? DecimalMark::Unknown : DecimalMark::Comma;
}

} // namespace oddscope::formats
