#pragma once

#include "core/compile/sweep/tail.h"

namespace oddscope {
class Workers;
}

namespace oddscope::compiler {

/// Compiles a whole chain whose first cut has two states, a stage at a time. It finds the same intervals as
/// makeIntervalTail(), but by merging sorted lists, so that it never waits for memory. Nothing if a list would have
/// more than `mostListed` entries, or if the chain is very long.
template <typename Number>
std::optional<Node> compileIntervalLayers(const TailSetting<Number>& setting, double mostListed, Workers& workers);

} // namespace oddscope::compiler
