#pragma once

#include "core/base/control.h"

#include <chrono>
#include <mutex>
#include <string>

namespace oddscope::cli {

/// While it lives, shows the control's progress on standard error, if that is a terminal and the work takes a while.
class ProgressBar {
public:
    ProgressBar(std::string title, Control& control);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

private:
    void draw(double shareDone);

    std::string title_;
    Control& control_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    std::size_t drawnWidth_ = 0;
};

} // namespace oddscope::cli
