#pragma once

#include "core/learn/columns.h"

#include <cstdint>

namespace oddscope {

/// Some rows of a table, with their values as states. Every row has all its classes.
struct Sample {
    Network network; ///< names and states, with no arcs or tables yet
    std::vector<int> classes;
    std::vector<int> features;
    std::vector<std::vector<std::int16_t>> states; ///< by variable and row; may be `unobserved`
    std::vector<int> jointClass;                   ///< by row

    int rowCount() const { return static_cast<int>(jointClass.size()); }
    int jointClassCount() const { return static_cast<int>(jointStateCount(network, classes)); }
};

/// The columns that are in the network, in the table's order, so that variable i is the i-th of them.
std::vector<int> networkColumns(const std::vector<ColumnPlan>& plans);

/// Throws InputError if there is no feature, or the classes have too many joint states.
Sample takeSample(const Dataset& data, const std::vector<ColumnPlan>& plans, std::span<const int> classColumns,
                  std::span<const int> rows);

/// By joint state of `variables`, the first slowest, from the rows that have them all.
std::vector<int> countJointly(const Sample& sample, std::span<const int> variables);

} // namespace oddscope
