#pragma once

#include <functional>

namespace oddscope::bench {

/// The longest that the event loop stands still during `action` and all that follows from it, in milliseconds.
double longestBlock(const std::function<void()>& action);

} // namespace oddscope::bench
