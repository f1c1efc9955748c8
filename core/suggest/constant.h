#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// The decision of every possible instance, if they all get the same one.
std::optional<int> constantDecision(const Diagram& diagram);

/// The classifier with a rule under which two possible instances are known to get different decisions. That is its own
/// rule if it will do, and otherwise a threshold with few digits near the positive state's prior. The instances are
/// seeded samples, so nothing means only that no such rule was found.
std::optional<Classifier> withDecidingRule(const Network& network, const Classifier& classifier,
                                           const Control& control = Control::none());

} // namespace oddscope
