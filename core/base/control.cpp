#include "core/base/control.h"

#include "core/base/error.h"
#include "core/base/machine.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace oddscope {
namespace {

constexpr double megabyte = 1 << 20;
constexpr std::int64_t millisecond = 1'000'000;

std::int64_t now() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// True for one caller per interval.
bool isDue(std::atomic<std::int64_t>& next, std::int64_t time, std::int64_t interval) {
    std::int64_t due = next.load(std::memory_order_relaxed);
    return time >= due && next.compare_exchange_strong(due, time + interval);
}

std::size_t spareWithin(const MemoryState& state, std::size_t limit) {
    return std::min(state.spare, limit - std::min(limit, state.resident));
}

void require(double bytes, std::size_t limit) {
    const MemoryState state = memoryState();
    const std::size_t spare = spareWithin(state, limit);
    if (bytes >= static_cast<double>(spare)) {
        const auto allowed = static_cast<double>(std::min(limit, state.resident + spare));
        throw LimitError(
            message("The work needs more than the %1 MB of memory that it may use.", std::llround(allowed / megabyte)));
    }
}

} // namespace

const Control& Control::none() {
    static const Control control;
    return control;
}

void Control::setTimeLimit(double seconds) {
    constexpr double century = 3e9;
    timeLimit_ = seconds;
    deadline_ = now() + static_cast<std::int64_t>(std::min(seconds, century) * 1e9);
}

void Control::check() const {
    if (cancelled_) {
        throw Cancelled();
    }
    const std::int64_t time = now();
    if (time > deadline_) {
        throw LimitError(message("The time limit of %1 s was reached.", timeLimit_));
    }
    if (isDue(nextMemoryCheck_, time, 20 * millisecond)) {
        require(0, memoryLimit_);
    }
}

void Control::requireMemory(double bytes) const {
    // Asking the system takes tens of microseconds; small requests are left to the periodic check.
    if (bytes > megabyte) {
        require(bytes, memoryLimit_);
    }
    check();
}

std::size_t Control::spareMemory() const {
    return spareWithin(memoryState(), memoryLimit_);
}

void Control::report(double shareDone) const {
    if (listener_ && isDue(nextReport_, now(), 34 * millisecond)) {
        listener_(std::clamp(shareDone, 0.0, 1.0));
    }
}

} // namespace oddscope
