#include "core/base/machine.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <thread>

#if defined(_WIN32)
#define NOMINMAX
#include <windows.h>
// It needs windows.h first.
#include <psapi.h>
#elif defined(__APPLE__)
#include <mach/mach.h>
#include <unistd.h>
#else
#include <fstream>
#include <sched.h>
#include <string>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace oddscope {
namespace {

/// What `total` leaves after `used` and a reserve for everything that is not counted, such as the error message.
std::size_t remainder(std::size_t total, std::size_t used) {
    const std::size_t taken = used + std::min<std::size_t>(total / 8, std::size_t{1} << 30U);
    return total > taken ? total - taken : 0;
}

#if !defined(_WIN32) && !defined(__APPLE__)
std::size_t availableBytes() {
    std::ifstream file("/proc/meminfo");
    std::string key;
    std::string unit;
    for (std::size_t kibibytes = 0; file >> key >> kibibytes >> unit;) {
        if (key == "MemAvailable:") {
            return kibibytes * 1024;
        }
    }
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) / 2;
}

/// The tightest limit of this process's control group and those above it.
std::size_t containerLimit() {
    std::size_t tightest = SIZE_MAX;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool unified = line.starts_with("0::");
        if (!unified && line.find(":memory:") == std::string::npos) {
            continue;
        }
        const std::string root = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        std::string folder = line.substr(line.find(':', line.find(':') + 1) + 1) + "/";
        for (auto end = folder.rfind('/'); end != std::string::npos; end = folder.rfind('/')) {
            folder.resize(end);
            std::size_t limit = 0;
            if (std::ifstream(root + folder + (unified ? "/memory.max" : "/memory.limit_in_bytes")) >> limit) {
                tightest = std::min(tightest, limit);
            }
        }
    }
    return tightest;
}
#endif

} // namespace

#if defined(_WIN32)
MemoryState memoryState() {
    PROCESS_MEMORY_COUNTERS process{};
    GetProcessMemoryInfo(GetCurrentProcess(), &process, sizeof process);
    MEMORYSTATUSEX system{sizeof system};
    GlobalMemoryStatusEx(&system);
    return {process.WorkingSetSize, remainder(system.ullAvailPhys + process.WorkingSetSize, process.WorkingSetSize)};
}
#elif defined(__APPLE__)
MemoryState memoryState() {
    mach_task_basic_info process{};
    mach_msg_type_number_t size = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&process), &size);
    const auto physical = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    return {process.resident_size, remainder(physical / 2, process.resident_size)};
}
#else
MemoryState memoryState() {
    static const std::size_t container = containerLimit();
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    std::size_t mappedPages = 0;
    std::size_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;

    const std::size_t resident = residentPages * page;
    std::size_t spare = remainder(std::min(availableBytes() + resident, container), resident);
    rlimit addressSpace{};
    if (getrlimit(RLIMIT_AS, &addressSpace) == 0 && addressSpace.rlim_cur != RLIM_INFINITY) {
        spare = std::min(spare, remainder(addressSpace.rlim_cur, mappedPages * page));
    }
    return {resident, spare};
}
#endif

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
    if (std::align(hugePageBytes, hugePageBytes, memory, bytes) != nullptr) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
}

int coreCount() {
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return std::max(1, CPU_COUNT(&allowed));
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace oddscope
