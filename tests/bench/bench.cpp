#include "tests/bench/bench.h"

#include "core/formats/files.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <future>
#include <map>
#include <numeric>

namespace oddscope::bench {
namespace {

std::map<std::string, void (*)(const Settings&)>& sections() {
    static std::map<std::string, void (*)(const Settings&)> registered;
    return registered;
}

int printUsage() {
    std::puts("Options: [--networks FOLDER] [--section NAME] [--filter TEXT] [FILE...]\nSections:");
    for (const auto& section : sections()) {
        std::printf("  %s\n", section.first.c_str());
    }
    return 2;
}

} // namespace

bool registerSection(const std::string& name, void (*run)(const Settings&)) {
    return sections().emplace(name, run).second;
}

int runSections(int argc, const char* const* argv) {
    Settings settings;
    std::string only;
    const std::map<std::string, std::string*> options{
        {"--networks", &settings.networkFolder}, {"--section", &only}, {"--filter", &settings.filter}};
    for (int at = 1; at < argc; ++at) {
        if (const auto option = options.find(argv[at]); option != options.end() && at + 1 < argc) {
            *option->second = argv[++at];
        } else if (argv[at][0] == '-') {
            return printUsage();
        } else {
            settings.files.emplace_back(argv[at]);
        }
    }
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    try {
        for (const auto& [name, run] : sections()) {
            if (only.empty() || only == name) {
                std::printf("\n## %s\n", name.c_str());
                run(settings);
            }
        }
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    return 0;
}

std::optional<std::string> publicFile(const Settings& settings, const std::string& fileName) {
    const auto path = std::filesystem::path(settings.networkFolder) / fileName;
    if (!std::filesystem::exists(path)) {
        std::printf("skipped: %s is not in the --networks folder\n", fileName.c_str());
        return std::nullopt;
    }
    return path.string();
}

std::optional<Project> publicNetwork(const Settings& settings, const std::string& fileName) {
    const std::optional<std::string> path = publicFile(settings, fileName);
    return path ? std::optional(loadProject(*path).project) : std::nullopt;
}

std::optional<Project> selectedNetwork(const Settings& settings, const std::string& fileName) {
    return settings.selects(fileName) ? publicNetwork(settings, fileName) : std::nullopt;
}

double medianSeconds(const std::function<void()>& work, int runs) {
    std::vector<double> times;
    while (static_cast<int>(times.size()) < runs && std::accumulate(times.begin(), times.end(), 0.0) < 10) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void measureCancel(const std::string& name, const std::function<void(const Control&)>& work) {
    using namespace std::chrono;
    duration<double, std::milli> longest{};
    for (const auto delay : {10ms, 50ms, 200ms, 700ms, 2000ms}) {
        Control control;
        const auto running = std::async(std::launch::async, [&] { work(control); });
        running.wait_for(delay);
        const auto start = steady_clock::now();
        control.cancel();
        running.wait();
        longest = std::max<decltype(longest)>(longest, steady_clock::now() - start);
    }
    report(name + ", from cancel to stop", longest.count(), "ms, slowest of 5");
}

void report(const std::string& what, double value, const std::string& unit) {
    std::printf("%-64s %10.4g %s\n", what.c_str(), value, unit.c_str());
}

void reportTime(const std::string& what, const std::function<void()>& work, int runs) {
    report(what, 1000 * medianSeconds(work, runs), "ms");
}

} // namespace oddscope::bench
