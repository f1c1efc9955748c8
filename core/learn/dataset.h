#pragma once

#include "core/base/error.h"
#include "core/network/network.h"

namespace oddscope {

struct DataColumn {
    std::string name;
    std::vector<std::string> values; ///< each one once: numbers ascending, names in alphabetical order
    std::vector<double> numbers;     ///< one per value if the column holds numbers, otherwise none
    std::vector<int> cells;          ///< by row, an index into `values` or `unobserved`
    bool declared = false;           ///< `values` are names in the order that the file declares; some may have no case
    bool namesRows = false;          ///< as the first column of a table from R or pandas does

    /// How many rows have each value.
    std::vector<std::size_t> valueCounts() const {
        std::vector<std::size_t> counts(values.size());
        for (const int cell : cells) {
            if (cell != unobserved) {
                ++counts[cell];
            }
        }
        return counts;
    }
    /// The same among `rows`.
    std::vector<std::size_t> valueCounts(std::span<const int> rows) const {
        std::vector<std::size_t> counts(values.size());
        for (const int row : rows) {
            if (cells[row] != unobserved) {
                ++counts[cells[row]];
            }
        }
        return counts;
    }
};

/// A table of cases to learn from. It has at least one column.
struct Dataset {
    std::string name;
    std::vector<DataColumn> columns;
    std::vector<Warning> warnings; ///< of what was doubtful in the file

    int rowCount() const { return static_cast<int>(columns.front().cells.size()); }
};

} // namespace oddscope
