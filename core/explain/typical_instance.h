#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// A likely instance of the kind that people ask about: under a threshold a positive one, unless it is the negative
/// ones that are rare. It keeps the states of `partial` if some possible instance has them. The draws are seeded.
Instance typicalInstance(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const Instance& partial);
/// The same without a diagram. It keeps the states of `partial` if they are possible beside those that it has drawn.
Instance typicalInstance(const Network& network, const Classifier& classifier, const Instance& partial,
                         const Control& control = Control::none());

} // namespace oddscope
