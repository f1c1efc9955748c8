#pragma once

#include "core/drawing/arrange.h"

namespace oddscope {

/// Whether the arcs, drawn straight between the centres of `boxes`, cross so often that they are hard to follow. It is
/// false for a network with so many arcs that no arrangement would help.
bool isTangled(const Network& network, std::span<const NodeBox> boxes);

} // namespace oddscope
