#pragma once

#include "core/sensitivity/function.h"
#include "core/sensitivity/tuning.h"

namespace oddscope {

/// The least and the greatest value of an entry between which things happen. They enclose x0, each change of decision,
/// and all of the function's rise or fall but the share `leftOut` at either end. For a function that hardly moves
/// they are 0 and 1.
std::pair<double, double> eventfulRange(const SensitivityFunction& function, double x0,
                                        const AdmissibleDeviation& deviation, double leftOut);

} // namespace oddscope
