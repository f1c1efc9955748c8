#pragma once

namespace oddscope::ui {

/// While one of these lives, the application is not idle. Screenshots and tests wait for that. Jobs and panels hold
/// their own; hold one while waiting for a timer or another process.
class Busy {
public:
    Busy();
    ~Busy();
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;

    static bool any();
};

/// Runs the event loop until nothing is busy. Returns false if the time ran out first.
bool waitUntilIdle(int milliseconds = 120'000);

} // namespace oddscope::ui
