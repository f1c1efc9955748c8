#pragma once

#include "core/explain/partial.h"

#include <span>

namespace oddscope {

/// What each state of a feature costs; infinite where it is barred.
using StateCosts = std::function<std::span<const double>(int feature)>;

/// Of the instances with a wanted decision, one whose states cost least together. It takes one pass over the diagram.
std::optional<Instance> cheapestInstance(const Diagram& diagram, const StateCosts& costsOf,
                                         const DecisionFilter& wanted, const Control& control);

} // namespace oddscope
