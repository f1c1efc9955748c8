#pragma once

#include "core/explain/partial.h"
#include "core/explain/set_family.h"

namespace oddscope {

/// The smallest sets of features whose change takes `start` to a wanted decision. A changed feature takes its state
/// in `changeTo`, or any state where that is `unobserved`. What `start` leaves unobserved is free and in no set.
/// Where each feature has one state to change to, this is linear in the size of the diagram. Otherwise it may throw
/// LimitError after `steps`.
SetFamily smallestChanges(const Diagram& diagram, const Instance& start, const Instance& changeTo,
                          const DecisionFilter& wanted, std::size_t steps, const Control& control);

} // namespace oddscope
