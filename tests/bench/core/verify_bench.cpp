#include "core/compile/blocks/block_order.h"
#include "core/compile/blocks/blocks.h"
#include "core/explain/verify/bias.h"
#include "core/explain/verify/comparison.h"
#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/rules.h"
#include "core/network/graph.h"
#include "core/network/names.h"
#include "core/search/verify/verifier.h"
#include "tests/bench/public_cases.h"
#include "tests/support/networks.h"

#include <algorithm>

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

void measureBySearch(const std::string& name, const Network& network, const Classifier& classifier) {
    std::vector<EffectFinding> effects;
    const auto findEffects = [&] { effects = makeVerifier(network, classifier, nullptr)->effects(Control::none()); };
    const double seconds = medianSeconds(findEffects, 1);
    const auto settled = std::ranges::count_if(effects, [](const EffectFinding& effect) { return !!effect.kind(); });
    report(name + ", effects by search", seconds,
           "s; " + std::to_string(settled) + " of " + std::to_string(effects.size()) + " settled");
}

void runBySearch(const Settings& settings) {
    if (settings.selects("naive-1000")) {
        const testing::RandomCase naive = testing::naiveFamily(1000);
        measureBySearch("naive-1000", naive.network, naive.classifier);
    }
    const std::string file = "hepar2.bif";
    if (const auto project = selectedNetwork(settings, file)) {
        const Network& network = project->network;
        measureBySearch(file, network,
                        makeClassifier(network, {variableNamed(network, "Cirrhosis")}, leavesOf(network)));
    }
}

void run(const Settings& settings) {
    const std::vector<std::pair<std::string, testing::RandomCase>> cases{{"naive-40", testing::naiveFamily(40)},
                                                                         {"cluster-32", testing::clusterFamily(8, 4)}};
    for (const auto& [name, problem] : cases) {
        if (settings.selects(name)) {
            measure(name, problem);
        }
    }
    runBySearch(settings);
}

void runBlockOrders(const Settings& settings) {
    for (const auto& [name, project] : paperCases(settings)) {
        const BlockOrder blocks = findBlockOrder(project.network, project.classifier);
        const Block largest = std::ranges::max(blocks, {}, [](const Block& block) { return block.features.size(); });
        report(name + ", width", blockOrderWidth(project.network, project.classifier, blocks), "bits");
        report(name + ", largest block", static_cast<double>(largest.features.size()), "features");
        report(name + ", order", static_cast<double>(blocks.size()), "blocks");
    }
}

const bool registered = registerSection("verify", run) && registerSection("block-orders", runBlockOrders);

} // namespace
} // namespace oddscope::bench
