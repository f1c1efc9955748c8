#include "core/base/error.h"
#include "core/base/machine.h"
#include "core/compile/compile.h"
#include "core/compile/contraction/kernels.h"
#include "core/compile/default_classifier.h"
#include "core/compile/method_choice.h"
#include "core/diagram/counting.h"
#include "core/formats/files.h"
#include "tests/bench/core/usage.h"
#include "tests/bench/public_cases.h"
#include "tests/support/networks.h"

#include <chrono>
#include <cstdio>

namespace oddscope::bench {
namespace {

void measure(const Case& test, int threads, int runs, bool withSizes) {
    const Usage usage = usageOf([&] {
        try {
            Diagram diagram;
            const double seconds = medianSeconds(
                [&] {
                    Control control;
                    control.setTimeLimit(60);
                    control.setMemoryLimit(std::size_t{4} << 30U);
                    diagram = {};
                    diagram = compile(test.project.network, test.project.classifier, {.threads = threads}, control);
                },
                runs);
            if (withSizes) {
                std::printf(" %zu | %s |", diagram.decisionNodeCount(),
                            std::to_string(layeredNodeCount(diagram)).c_str());
            }
            std::printf(" %.3g |", seconds);
        } catch (const LimitError& error) {
            std::printf("%s %s |", withSizes ? " | |" : "", error.cause().text().c_str());
        }
    });
    std::printf(" %.0f |", usage.peakMegabytes);
}

void printTable(const std::vector<Case>& cases) {
    constexpr int runs = 5;
    std::printf("| case | features | nodes | layered | s, %d threads | MB | s, 1 thread | MB |\n", coreCount());
    std::puts("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (const Case& test : cases) {
        std::printf("| %s | %zu |", test.name.c_str(), test.project.classifier.features.size());
        measure(test, coreCount(), runs, true);
        measure(test, 1, runs, false);
        std::puts("");
    }
}

std::vector<Case> familyCases(const Settings& settings) {
    std::vector<Case> cases;
    const auto add = [&](const std::string& name, testing::RandomCase made) {
        if (settings.selects(name)) {
            cases.push_back({name, {std::move(made.network), std::move(made.classifier)}});
        }
    };
    add("naive-30", testing::naiveFamily(30));
    add("naive-40", testing::naiveFamily(40));
    add("ladder-41", testing::ladderFamily(41));
    add("cluster-32", testing::clusterFamily(8, 4));
    return cases;
}

std::vector<Case> userCases(const Settings& settings) {
    std::vector<Case> cases;
    for (const std::string& file : settings.files) {
        Project project = loadProject(file).project;
        if (project.classifier.classes.empty()) {
            project.classifier = suggestClassifier(project.network).classifier;
        }
        cases.push_back({file, std::move(project)});
    }
    return cases;
}

void runCompile(const Settings& settings) {
    if (!settings.files.empty()) {
        printTable(userCases(settings));
        return;
    }
    std::vector<Case> cases;
    for (const auto source : {paperCases, wideCases, familyCases}) {
        std::ranges::move(source(settings), std::back_inserter(cases));
    }
    printTable(cases);
}

void runFrontier(const Settings& settings) {
    std::printf("| case | nodes | layered | s, %d threads | MB |\n|---|--:|--:|--:|--:|\n", coreCount());
    for (const Case& test : frontierCases(settings)) {
        std::printf("| %s |", test.name.c_str());
        measure(test, coreCount(), 1, true);
        std::puts("");
    }
}

void runCancel(const Settings& settings) {
    for (const auto source : {frontierCases, familyCases}) {
        for (const Case& test : source(settings)) {
            measureCancel(test.name, [&](const Control& control) {
                compile(test.project.network, test.project.classifier, {}, control);
            });
        }
    }
}

/// How near the table method comes to the kernel's own speed on operands that stay in cache, on one core.
void runKernelShare(const Settings& settings) {
    using namespace compiler;
    constexpr std::size_t side = 128;
    constexpr std::size_t columns = 32;
    constexpr int repeats = 2000;
    const Buffer<double> operand(side * side, 1.0);
    Buffer<double> out(side * columns);
    const double seconds = medianSeconds([&] {
        for (int repeat = 0; repeat < repeats; ++repeat) {
            kernels<double>().multiply(operand.data(), side, side, side, operand.data(), columns, out.data(), false);
        }
    });
    report("matrix kernel, one core", 2e-9 * repeats * side * side * columns / seconds, "GFLOP/s");

    Settings andes = settings;
    andes.filter = "andes";
    for (const Case& test : paperCases(andes)) {
        const Network& network = test.project.network;
        const Problem problem = makeProblem(network, test.project.classifier);
        const Plan plan = makePlan(network, test.project.classifier, problem, HUGE_VAL, 1, Control::none());
        double multiplications = 0;
        for (int node = 0; node < static_cast<int>(plan.table.tree.nodes.size()); ++node) {
            multiplications += multiplicationsOf(plan.table.tree, node, problem.extents);
        }
        const double running =
            medianSeconds([&] { runPlan(network, test.project.classifier, problem, plan, 1, Control::none()); });
        report(test.name + ", multiplications", multiplications, "");
        report(test.name + ", running its plan on one core", 2e-9 * multiplications / running, "GFLOP/s");
    }
}

const bool registered = registerSection("compile", runCompile) && registerSection("compile-frontier", runFrontier) &&
                        registerSection("compile-kernel", runKernelShare) &&
                        registerSection("compile-cancel", runCancel);

} // namespace
} // namespace oddscope::bench
