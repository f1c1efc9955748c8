#include "core/advice/next_tests.h"
#include "core/advice/probable_reason.h"
#include "core/advice/weights.h"
#include "core/explain/sampling.h"
#include "core/network/graph.h"
#include "core/network/names.h"
#include "core/sensitivity/over_cases.h"
#include "tests/bench/bench.h"

#include <algorithm>

namespace oddscope::bench {
namespace {

/// A class with every leaf as a feature, and instances drawn from the network.
struct AdviceCase {
    std::string name;
    Network network;
    Classifier classifier;
    std::vector<Instance> instances;

    /// `work` gets each of the first eight instances, cut down to so many findings.
    void reportSlowest(const std::string& what, std::size_t findings,
                       const std::function<void(const Instance&)>& work) const {
        Random random(1);
        double slowest = 0;
        for (Instance instance : std::span(instances).first(8)) {
            for (std::size_t left = instance.size(); left > findings;) {
                left -= std::exchange(instance[random.next() % instance.size()], unobserved) == unobserved ? 0 : 1;
            }
            slowest = std::max(slowest, medianSeconds([&] { work(instance); }, 3));
        }
        report(name + ", " + what, 1000 * slowest, "ms, slowest of 8");
    }
};

/// Without a name, the class is the first root.
std::optional<AdviceCase> adviceCase(const Settings& settings, const std::string& file, const std::string& className) {
    auto project = selectedNetwork(settings, file);
    if (!project) {
        return std::nullopt;
    }
    AdviceCase made{file, std::move(project->network)};
    const int variable =
        className.empty() ? topologicalOrder(made.network).front() : variableNamed(made.network, className);
    made.classifier = makeClassifier(made.network, {variable}, leavesOf(made.network));
    NetworkSampler sampler(made.network, made.classifier);
    Random random(1);
    std::generate_n(std::back_inserter(made.instances), 1000, [&] { return sampler.draw(random); });
    return made;
}

void measureDiagnosis(const AdviceCase& patients) {
    const Network& network = patients.network;
    const Classifier& classifier = patients.classifier;
    constexpr std::size_t findings = 8;
    patients.reportSlowest("rank every test", findings, [&](const Instance& x) { rankTests(network, classifier, x); });
    patients.reportSlowest("weights", findings, [&](const Instance& x) { weighFindings(network, classifier, x); });
    patients.reportSlowest("same-decision probability", findings,
                           [&](const Instance& x) { sameDecision(network, classifier, x); });
}

void runAdvice(const Settings& settings) {
    if (const auto liver = adviceCase(settings, "hepar2.bif", "Cirrhosis")) {
        measureDiagnosis(*liver);
        report(liver->name + ", sensitivity over 1,000 cases",
               medianSeconds([&] { analyseOverCases(liver->network, liver->classifier, liver->instances, 0.05); }, 3),
               "s");
    }
    if (const auto lymph = adviceCase(settings, "pathfinder.bif", "Fault")) {
        measureDiagnosis(*lymph);
    }
    if (const auto digits = adviceCase(settings, "learned/semeion-naive.bif", "")) {
        digits->reportSlowest("a probable reason", SIZE_MAX,
                              [&](const Instance& x) { probableReason(digits->network, digits->classifier, {x}); });
    }
}

const bool adviceIsRegistered = registerSection("advice", runAdvice);

} // namespace
} // namespace oddscope::bench
