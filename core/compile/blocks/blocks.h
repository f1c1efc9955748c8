#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// Algorithm 1 of Shih, Choi and Darwiche (2019): the classifier's decision function, in block order. The network and
/// the classifier must be valid. Throws Cancelled or LimitError.
Diagram compileByBlocks(const Network& network, const Classifier& classifier, const Control& control = Control::none());

} // namespace oddscope
