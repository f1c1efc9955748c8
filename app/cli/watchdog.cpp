#include "app/cli/watchdog.h"

#include "app/cli/command.h"
#include "core/base/machine.h"
#include "core/formats/disk.h"

#include <chrono>
#include <cmath>
#include <cstdlib>

namespace oddscope::cli {
namespace {

// The room in which work that has noticed the limit can still print what it has.
constexpr double graceSeconds = 0.3;
constexpr double graceInMemory = 1.08;

/// Not through std::cerr, which would first flush standard output, and that may be what is stuck.
[[noreturn]] void stop(const Message& cause) {
    abandonWrites();
    std::fputs(("oddscope-cli: " + cause.text() + '\n').c_str(), stderr);
    std::_Exit(static_cast<int>(ExitStatus::LimitReached));
}

} // namespace

Watchdog::Watchdog(std::optional<double> seconds, std::optional<double> megabytes) {
    if (!seconds && !megabytes) {
        return;
    }
    thread_ = std::jthread([seconds, megabytes, start = std::chrono::steady_clock::now()](const std::stop_token& done) {
        while (!done.stop_requested()) {
            const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start;
            if (seconds && passed.count() > *seconds + graceSeconds) {
                stop(message("The time limit of %1 s was reached.", *seconds));
            }
            if (megabytes && static_cast<double>(memoryState().resident) > graceInMemory * *megabytes * (1 << 20)) {
                stop(
                    message("The work needs more than the %1 MB of memory that it may use.", std::llround(*megabytes)));
            }
            // A process can touch a few megabytes of new memory in this time.
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
}

} // namespace oddscope::cli
