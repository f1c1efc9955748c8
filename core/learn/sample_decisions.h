#pragma once

#include "core/base/control.h"
#include "core/learn/sample.h"

namespace oddscope {

/// The decision for each row, under the default rule, of a network with the arcs of an ArcChooser. It is exact, with
/// missing values too, and knowing that shape makes it many times faster than general inference.
std::vector<int> decideSample(const Network& network, const Sample& sample, const Control& control = Control::none());

} // namespace oddscope
