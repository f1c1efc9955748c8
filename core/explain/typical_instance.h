#pragma once

#include "core/diagram/diagram.h"

namespace oddscope {

/// A likely instance of the kind that people ask about: under a threshold a positive one, unless it is the negative
/// ones that are rare. It keeps the states of `partial` if some possible instance has them. The draws are seeded.
Instance typicalInstance(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const Instance& partial);

} // namespace oddscope
