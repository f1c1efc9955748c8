#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// The diagram of `combine(a(x), b(x))`, in the order of `a`. Both must be over the same features; `b` is reordered
/// when its order differs. `combine` takes and returns decisions, `impossible` included.
Diagram apply(const Diagram& a, const Diagram& b, int decisionCount, const std::function<int(int, int)>& combine,
              const Control& control = Control::none());

} // namespace oddscope
