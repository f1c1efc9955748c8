#pragma once

#include "core/network/network.h"

namespace oddscope {

double rowSum(std::span<const double> row);

/// Scales the entries so that they sum to 1. A row of zeros becomes even.
void normalise(std::span<double> row);

/// Sets one entry to what the others leave of 1. Throws InputError if they sum to more than 1.
void complement(std::span<double> row, int state);

/// The rows that are not distributions, in order.
std::vector<std::size_t> unbalancedRows(const Variable& variable);

} // namespace oddscope
