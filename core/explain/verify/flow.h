#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// The exact probability of reaching each sink, from one pass down the diagram. Each node carries a distribution over
/// the variables that link the features above it with those below, so the cost is the diagram's size times their joint
/// states: small for naive Bayes and its kin. Gives nothing rather than take more than `mostOperations`.
std::optional<std::vector<double>> flowToSinks(const Network& network, const Classifier& classifier,
                                               const Diagram& diagram, double mostOperations, const Control& control);

} // namespace oddscope
