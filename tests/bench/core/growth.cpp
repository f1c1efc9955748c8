#include "core/formats/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/core/usage.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <numeric>

namespace oddscope::bench {
namespace {

using Words = std::vector<std::string>;

/// Two-state variables, of which the first is the class and all others are features.
Project chain(int features) {
    Project project{.classifier = {{0}, std::vector<int>(features)}};
    project.network.variables.push_back({"v0", "", {"a", "b"}, {}, {0.5, 0.5}});
    for (int parent = 0; parent < features; ++parent) {
        project.network.variables.push_back(
            {'v' + std::to_string(parent + 1), "", {"a", "b"}, {parent}, {0.8, 0.2, 0.3, 0.7}});
    }
    std::iota(project.classifier.features.begin(), project.classifier.features.end(), 1);
    return project;
}

Project manyClasses(int classes) {
    const Network network = testing::sketchNetwork("C[" + std::to_string(classes) + "]->v1");
    return {network, makeClassifier(network, {0}, {1})};
}

Project naive(int features) {
    const auto [network, classifier] = testing::naiveFamily(features);
    return {network, classifier};
}

/// Whole runs of the command line, since its reading and printing are part of what must not grow too fast.
class Runs {
public:
    explicit Runs(const Settings& settings) : settings_(settings) {}

    std::string path(const std::string& name) const { return folder_.path(name); }

    void measure(const std::string& name, Project (*make)(int), int size, Words words) const {
        const std::string what = name + ' ' + std::to_string(size);
        if (!settings_.selects(what)) {
            return;
        }
        // Made in another process, whose memory the run then does not inherit.
        usageOf([&] { saveProject(make(size), path("in.oddscope")); });
        words.push_back(path("in.oddscope"));
        Usage usage;
        const auto run = [&] { report(what + ", exit status", testing::runCli(words).status, ""); };
        report(what + ", wall time", medianSeconds([&] { usage = usageOf(run); }, 1), "s");
        report(what + ", processor time", usage.processorSeconds, "s");
        report(what + ", memory", usage.peakMegabytes, "MB");
    }

private:
    const Settings& settings_;
    testing::ScratchFolder folder_;
};

void runGrowth(const Settings& settings) {
    const Runs runs(settings);
    for (const int scale : {1, 10}) {
        runs.measure("explain, features", chain, 2000 * scale, {"explain", "--given=v1=a", "--json"});
        runs.measure("verify, features", chain, 2000 * scale, {"verify", "--json"});
        runs.measure("infer, variables", chain, 10'000 * scale, {"infer", "--json"});
        runs.measure("convert, variables", chain, 10'000 * scale, {"convert", "-o", runs.path("out.bif")});
        runs.measure("sensitivity, classes", manyClasses, 100 * scale, {"sensitivity", "--given=v1=s0", "--json"});
    }
}

void runLimits(const Settings& settings) {
    const Runs runs(settings);
    for (const std::string limit : {"--time-limit=0.5", "--memory-limit=50"}) {
        runs.measure("infer " + limit, chain, 300'000, {"infer", limit, "--json"});
        runs.measure("convert " + limit, chain, 300'000, {"convert", limit, "-o", runs.path("out.xdsl.gz")});
        runs.measure("compile " + limit, naive, 36, {"compile", limit, "-o", runs.path("out.dot")});
    }
}

const bool registered = registerSection("growth", runGrowth) && registerSection("limits", runLimits);

} // namespace
} // namespace oddscope::bench
