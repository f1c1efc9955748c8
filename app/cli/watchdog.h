#pragma once

#include <optional>
#include <thread>

namespace oddscope::cli {

/// Ends the process, with exit status 3, when it has run a little past a limit. The Control stops most work sooner and
/// with better advice, but nothing asks it inside a library's parser or packer, or while a pipe keeps us waiting.
class Watchdog {
public:
    /// The time counts from this call. With no limit there is no thread.
    Watchdog(std::optional<double> seconds, std::optional<double> megabytes);

private:
    std::jthread thread_;
};

} // namespace oddscope::cli
