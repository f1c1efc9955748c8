#include "app/cli/progress_bar.h"

#include <cstdio>
#include <iostream>

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace oddscope::cli {

ProgressBar::ProgressBar(std::string title, Control& control) : title_(std::move(title)), control_(control) {
    if (isatty(fileno(stderr)) != 0) {
        control_.onProgress([this](double shareDone) { draw(shareDone); });
    }
}

ProgressBar::~ProgressBar() {
    control_.onProgress({});
    if (drawnWidth_ > 0) {
        std::cerr << '\r' + std::string(drawnWidth_, ' ') + '\r';
    }
}

void ProgressBar::draw(double shareDone) {
    using namespace std::chrono_literals;
    if (std::chrono::steady_clock::now() - start_ < 200ms) {
        return;
    }
    constexpr std::size_t width = 40;
    const auto filled = static_cast<std::size_t>(shareDone * width);
    const std::string line = title_ + " [" + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
                             std::to_string(static_cast<int>(shareDone * 100)) + "% ";
    const std::scoped_lock lock(mutex_);
    drawnWidth_ = std::max(drawnWidth_, line.size());
    std::cerr << '\r' + line;
}

} // namespace oddscope::cli
