#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// The same function with the features in `order`, top first. It can be exponentially larger.
Diagram reorder(const Diagram& diagram, const std::vector<int>& order, const Control& control = Control::none());

enum class SiftEffort {
    Quick,   ///< a bounded amount of work, which suits every compile
    Thorough ///< until no move of one feature helps
};

/// The same function in an order found by Rudell's sifting, never larger. The result depends on the input alone.
Diagram sift(const Diagram& diagram, SiftEffort effort, const Control& control = Control::none());

} // namespace oddscope
