#pragma once

#include "core/formats/parsing/network_builder.h"

namespace oddscope::formats {

/// A table as BIF and XMLBIF 0.2 give it: whole, by rows in any order, and with a default row. A row given by its key
/// overrides the whole table, which overrides the default.
class KeyedTable {
public:
    KeyedTable(NetworkBuilder& builder, int child, const std::vector<Name>& parents, Offset at);

    int child() const { return child_; }

    /// In `numbers` the last parent is the fastest of the parents.
    void setWhole(const std::vector<double>& numbers, Offset at, bool childSlowest = true);
    void setDefault(const std::vector<double>& numbers, Offset at);
    void setRow(std::size_t row, const std::vector<double>& numbers, Offset at);

    /// Hands the table to the builder; fails if a row is missing.
    void finish();

private:
    NetworkBuilder& builder_;
    int child_;
    Offset at_;
    std::size_t width_;
    std::vector<double> table_;
    std::vector<Offset> rowOffsets_; ///< `nowhere` for a row that has not been given by its key
    Offset wholeAt_ = nowhere;
    std::vector<double> default_;
    Offset defaultAt_ = nowhere;
};

} // namespace oddscope::formats
