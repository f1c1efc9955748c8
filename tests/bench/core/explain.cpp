#include "core/compile/compile.h"
#include "core/explain/explainer.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/picking.h"
#include "core/explain/sampling.h"
#include "core/reasoner/reasoner.h"
#include "tests/bench/explain_cases.h"

#include <algorithm>

namespace oddscope::bench {
namespace {

/// Half are drawn from the network and half uniformly, from each decision in turn.
std::vector<Instance> someInstances(const Project& project, const Diagram& diagram, std::size_t count) {
    Random random(1);
    NetworkSampler typical(project.network, project.classifier);
    std::vector<UniformSampler> uniform;
    for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
        if (const UniformSampler sampler(diagram, decision); !sampler.empty()) {
            uniform.push_back(sampler);
        }
    }
    std::vector<Instance> instances;
    for (std::size_t turn = 0; instances.size() < count; ++turn) {
        instances.push_back(typical.draw(random));
        instances.push_back(uniform[turn % uniform.size()].draw(random));
    }
    return instances;
}

double slowestMilliseconds(std::span<const Instance> instances, const std::function<void(const Instance&)>& work) {
    double slowest = 0;
    for (const Instance& instance : instances) {
        slowest = std::max(slowest, 1000 * medianSeconds([&] { work(instance); }, 3));
    }
    return slowest;
}

void measureInstances(const std::string& name, const Project& project, const Diagram& diagram) {
    const std::vector<Instance> rows = someInstances(project, diagram, 1000);
    const auto answerAtOnce = [&](const Instance& instance) {
        makeDiagramReasoner(project.network, project.classifier, diagram, 0)->explain({instance});
    };
    report(name + ", robustness, MC, shortest reason", slowestMilliseconds(std::span(rows).first(100), answerAtOnce),
           "ms, slowest of 100");

    int incomplete = 0;
    const auto findAll = [&](const Instance& instance) {
        incomplete +=
            makeDiagramReasoner(project.network, project.classifier, diagram)->explain({instance}).cutShort ? 1 : 0;
    };
    const double all = slowestMilliseconds(std::span(rows).first(10), findAll);
    report(name + ", every reason", all, incomplete == 0 ? "ms, slowest of 10" : "ms, slowest of 10, some cut short");

    Explainer explainer(diagram);
    std::ptrdiff_t proven = 0;
    const auto isProven = [&](const Instance& row) { return explainer.explain(row).provenShortest; };
    const double seconds = medianSeconds([&] { proven = std::ranges::count_if(rows, isProven); }, 3);
    report(name + ", a row of a table", 1000 * seconds, "us, " + std::to_string(proven) + " of 1000 proven shortest");
}

void measureWhole(const std::string& name, const Project& project, const Diagram& diagram) {
    const auto measure = [&](const std::string& what, const std::function<bool()>& isExact) {
        bool exact = false;
        const double seconds = medianSeconds([&] { exact = isExact(); }, 1);
        report(name + ", " + what, 1000 * seconds, exact ? "ms" : "ms, not exact");
    };
    const int decision = diagram.evaluate(someInstances(project, diagram, 4).back());
    Random random(1);
    measure("histogram of robustness", [&] { return robustnessHistogram(diagram).samples == 0; });
    measure("most robust instance", [&] { return pickMostRobust(diagram, decision, random)->proven; });
    measure("most probable instance",
            [&] { return pickMostProbable(project.network, project.classifier, diagram, decision)->proven; });
}

void run(const Settings& settings) {
    for (const auto& [name, project] : explainCases(settings)) {
        const Diagram diagram = compile(project.network, project.classifier);
        report(name, static_cast<double>(diagram.decisionNodeCount()), "nodes");
        measureInstances(name, project, diagram);
        measureWhole(name, project, diagram);
    }
}

const bool registered = registerSection("explain", run);

} // namespace
} // namespace oddscope::bench
