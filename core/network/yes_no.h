#pragma once

#include "core/network/classifier.h"

namespace oddscope {

/// Of two states that read as yes and no in either order, such as "TRUE" and "FALSE", "present" and "absent", or
/// "smoker" and "non-smoker", the one that reads as yes.
std::optional<int> yesState(const Variable& variable);

/// The state whose edge is dashed in a diagram: of two states the one that reads as no, or else the first.
std::optional<int> dashedState(const Variable& variable);

/// The window's default: where the one class variable reads as yes and no, yes is the positive state.
Classifier withYesPositive(const Network& network, Classifier classifier);

} // namespace oddscope
