#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope::compiler {

/// The diagram, over the features in `order`, with decision 0 for each possible instance and `impossible` for the
/// rest. It reads only where the tables hold zeros, so nothing can underflow. Nothing if it would cost more than
/// `mostCost` nanoseconds by the cost model.
std::optional<Diagram> possibleInstances(const Network& network, const Classifier& classifier,
                                         const std::vector<int>& order, double mostCost, const Control& control);

} // namespace oddscope::compiler
