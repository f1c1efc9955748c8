#include "tests/bench/core/usage.h"

#if !defined(_WIN32)
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace oddscope::bench {

Usage usageOf(const std::function<void()>& work) {
#if defined(_WIN32)
    work();
    return {};
#else
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    rusage usage{};
    int status = 0;
    wait4(child, &status, 0, &usage);
#if defined(__APPLE__)
    constexpr double unitsPerMegabyte = 1 << 20;
#else
    constexpr double unitsPerMegabyte = 1 << 10;
#endif
    const auto seconds = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {static_cast<double>(usage.ru_maxrss) / unitsPerMegabyte, seconds(usage.ru_utime) + seconds(usage.ru_stime)};
#endif
}

} // namespace oddscope::bench
