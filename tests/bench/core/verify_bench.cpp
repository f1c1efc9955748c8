#include "core/compile/blocks/blocks.h"
#include "core/explain/verify/bias.h"
#include "core/explain/verify/comparison.h"
#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/rules.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"

namespace oddscope::bench {
namespace {

void measure(const std::string& name, const testing::RandomCase& problem) {
    const Network& network = problem.network;
    const Classifier& classifier = problem.classifier;
    const auto time = [&](const char* what, const std::function<void()>& work) {
        report(name + ", " + what, medianSeconds(work, 1), "s");
    };
    Diagram diagram;
    time("compile by blocks", [&] { diagram = compileByBlocks(network, classifier); });
    report(name + ", in block order", static_cast<double>(diagram.decisionNodeCount()), "nodes");

    IfThenRule rule{{{classifier.features.front(), 1}, {classifier.features.back(), 1}}};
    setConclusion(rule, network, classifier, 1, false);
    const CompiledClassifier compiled{network, classifier, diagram};
    time("effects and monotonicity", [&] { checkMonotonicity(diagram, featureEffects(diagram)); });
    time("decision probabilities", [&] { decisionProbabilities(network, classifier, diagram); });
    time("a rule", [&] { checkRule(network, classifier, diagram, rule); });
    time("bias", [&] { findBias(diagram, {0, 1}); });
    time("comparison with itself", [&] { compareClassifiers(compiled, compiled); });
}

void run(const Settings& settings) {
    const std::pair<std::string, testing::RandomCase> cases[] = {{"naive-40", testing::naiveFamily(40)},
                                                                 {"ladder-41", testing::ladderFamily(41)},
                                                                 {"cluster-32", testing::clusterFamily(8, 4)}};
    for (const auto& [name, problem] : cases) {
        if (name.find(settings.filter) != std::string::npos) {
            measure(name, problem);
        }
    }
}

const bool registered = registerSection("verify", run);

} // namespace
} // namespace oddscope::bench
