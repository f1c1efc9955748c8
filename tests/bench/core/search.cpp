#include "core/base/machine.h"
#include "core/explain/sampling.h"
#include "core/network/graph.h"
#include "core/network/names.h"
#include "core/search/search_reasoner.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"

#include <chrono>
#include <cmath>
#include <numeric>

namespace oddscope::bench {
namespace {

double secondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Drawn from the network. Those of a rare decision are the hard ones, so the decisions take turns.
std::vector<Instance> drawnInstances(const Network& network, const Classifier& classifier, std::size_t count) {
    NetworkSampler sampler(network, classifier);
    Random random(1);
    std::vector<Instance> instances;
    for (int last = impossible, tries = 0; instances.size() < count; ++tries) {
        const Instance instance = sampler.draw(random);
        const int decision = classify(network, classifier, toEvidence(network, classifier, instance)).decision;
        if (decision != last || tries > 500) {
            instances.push_back(instance);
            last = decision;
            tries = 0;
        }
    }
    return instances;
}

/// Each instance gets a new reasoner, so the time includes all preparation.
void measureExact(const std::string& name, const Network& network, const Classifier& classifier) {
    double slowest = 0;
    std::size_t longest = 0;
    for (const Instance& instance : drawnInstances(network, classifier, 8)) {
        const auto work = [&] {
            longest = std::max(longest, makeSearchReasoner(network, classifier)->gist(instance).reason.size());
        };
        slowest = std::max(slowest, medianSeconds(work));
    }
    report(name + ", robustness and a minimal reason", 1000 * slowest,
           "ms, slowest of 8; up to " + std::to_string(longest) + " of " + std::to_string(classifier.features.size()));
}

void measureHidden(const std::string& name, const Network& network, const Classifier& classifier, double seconds) {
    for (const Instance& instance : drawnInstances(network, classifier, 6)) {
        Control control;
        control.setTimeLimit(seconds);
        const auto start = std::chrono::steady_clock::now();
        std::optional<double> first;
        const auto noteFirst = [&](const Answer& early) {
            first = !first && early.reason.size() < instance.size() ? secondsSince(start) : first;
        };
        const Answer answer = makeSearchReasoner(network, classifier, {.seconds = HUGE_VAL, .listSeconds = 0})
                                  ->explain({.instance = instance, .listed = 1}, control, noteFirst);
        report(name + ", robustness and a reason", secondsSince(start),
               "s; " + std::to_string(answer.reason.size()) +
                   (answer.provenMinimal ? " features" : " features, not proven minimal") + "; robustness " +
                   (answer.robustness.isSettled() ? "settled" : "open") + "; first reason after " +
                   (first ? std::to_string(std::lround(1000 * *first)) + " ms" : "the limit"));
    }
    report(name + ", memory held", static_cast<double>(memoryState().resident) / 1e6, "MB");
    const Instance instance = drawnInstances(network, classifier, 2).back();
    measureCancel(name, [&](const Control& control) {
        makeSearchReasoner(network, classifier, {.listSeconds = HUGE_VAL})->explain({.instance = instance}, control);
    });
}

void measureEnumeration(const std::string& name, const Network& network, const Classifier& classifier) {
    constexpr std::size_t wanted = 1'000'000;
    const Instance instance = drawnInstances(network, classifier, 1).front();
    std::size_t listed = 0;
    const auto work = [&] {
        listed = 0;
        const Answer answer = makeSearchReasoner(network, classifier, {.listSeconds = 0})
                                  ->explain({.instance = instance, .listed = wanted});
        answer.sufficient.forEach([&](const FeatureSet& /*reason*/) { return ++listed < wanted; });
    };
    const double seconds = medianSeconds(work, 3);
    report(name + ", " + std::to_string(listed) + " reasons, the shortest first", seconds, "s");
}

void measureGrowth(int features) {
    const auto name = [&](const char* kind) { return kind + std::to_string(features); };
    const testing::RandomCase naive = testing::naiveFamily(features);
    measureExact(name("naive-"), naive.network, naive.classifier);
    std::string sketch = "C[3]->X0";
    for (int feature = 1; feature < features; ++feature) {
        const std::string own = "->X" + std::to_string(feature);
        sketch += ";C" + own + ";X" + std::to_string(feature % 7 == 0 ? feature / 2 : feature - 1) + own;
    }
    const Network tree = testing::sketchNetwork(sketch);
    std::vector<int> others(features);
    std::iota(others.begin(), others.end(), 1);
    measureExact(name("three-class tree-"), tree, makeClassifier(tree, {0}, others));
}

void runSearch(const Settings& settings) {
    for (const std::string name :
         {"emotions-naive", "kr-vs-kp-kdb", "kr-vs-kp-tree", "mushroom-tree", "noise1000-naive", "semeion-naive",
          "soybean-large-naive", "spambase-naive", "spambase-tree", "splice-naive", "splice-tree"}) {
        if (const auto project = selectedNetwork(settings, "learned/" + name + ".bif")) {
            const Network& network = project->network;
            Classifier roles;
            for (int variable = 0; variable < network.size(); ++variable) {
                (network[variable].parents.empty() ? roles.classes : roles.features).push_back(variable);
            }
            const Classifier classifier = makeClassifier(network, roles.classes, roles.features);
            measureExact(name, network, classifier);
            if (name.ends_with("naive") && decisionCount(network, classifier) == 2) {
                measureEnumeration(name, network, classifier);
            }
        }
    }
    for (const auto& [file, className, seconds] : {std::tuple<std::string, std::string, double>{"tcc4e.uai", "x27", 5},
                                                   {"hepar2.bif", "Cirrhosis", 10},
                                                   {"emdec6g.uai", "x29", 20},
                                                   {"pathfinder.bif", "Fault", 5}}) {
        if (const auto project = selectedNetwork(settings, file)) {
            const Network& network = project->network;
            measureHidden(file, network,
                          makeClassifier(network, {variableNamed(network, className)}, leavesOf(network)), seconds);
        }
    }
    if (settings.selects("growth")) {
        measureGrowth(1000);
        measureGrowth(10'000);
    }
}

const bool searchIsRegistered = registerSection("search", runSearch);

} // namespace
} // namespace oddscope::bench
