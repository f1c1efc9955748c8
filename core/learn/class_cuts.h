#pragma once

#include "core/learn/dataset.h"

namespace oddscope {

/// Round cuts of a column of numbers at which the class changes, by the MDL rule of Fayyad and Irani (1993). The best
/// cut is made even where the rule would make none, since the column may still matter together with others.
/// `classes` has a number below `classCount` for each of `rows`, and `terms` is entropyTerms() of their number.
std::vector<double> cutsByClass(const DataColumn& column, std::span<const int> rows, std::span<const int> classes,
                                int classCount, std::span<const double> terms);

} // namespace oddscope
