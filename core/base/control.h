#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace oddscope {

/// Lets a caller watch, limit and cancel long work. Set the limits and the listener before the work starts;
/// everything else may be called from any thread.
class Control {
public:
    /// Never cancelled and with no time limit, for work that is known to be short.
    static const Control& none();

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

    /// Counted from this call.
    void setTimeLimit(double seconds);
    /// A limit on the resident size of the whole process. What the system can spare is always a limit too.
    void setMemoryLimit(std::size_t bytes) { memoryLimit_ = bytes; }
    /// The listener gets the share done, from 0 to 1, on a working thread, at most 30 times a second.
    void onProgress(std::function<void(double)> listener) { listener_ = std::move(listener); }

    /// Throws Cancelled, or LimitError past a limit. Costs one clock reading: call it every few thousand steps.
    void check() const;
    /// Call before a large allocation: throws LimitError if that many more bytes would pass the memory limit.
    void requireMemory(double bytes) const;
    /// How many more bytes the work may take.
    std::size_t spareMemory() const;
    void report(double shareDone) const;

private:
    std::atomic<bool> cancelled_ = false;
    double timeLimit_ = 0;
    std::int64_t deadline_ = INT64_MAX;
    std::size_t memoryLimit_ = SIZE_MAX;
    std::function<void(double)> listener_;
    mutable std::atomic<std::int64_t> nextMemoryCheck_ = 0;
    mutable std::atomic<std::int64_t> nextReport_ = 0;
};

} // namespace oddscope
