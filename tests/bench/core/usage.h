#pragma once

#include <functional>

namespace oddscope::bench {

struct Usage {
    double peakMegabytes = 0;
    double processorSeconds = 0;
};

/// Runs the work in a process of its own, so that the figures are those of this work and its child processes alone.
/// Zeros where that cannot be done.
Usage usageOf(const std::function<void()>& work);

} // namespace oddscope::bench
