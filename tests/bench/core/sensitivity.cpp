#include "core/network/graph.h"
#include "core/sensitivity/tuning.h"
#include "tests/bench/bench.h"

#include <algorithm>
#include <numeric>

namespace oddscope::bench {
namespace {

/// Every leaf in its state of a case that is surely possible, so that no table can be pruned.
Evidence observeLeaves(const Network& network) {
    Evidence world(network.size());
    for (const int variable : topologicalOrder(network)) {
        const auto row = network[variable].row(jointIndex(network, network[variable].parents, world));
        world[variable] = static_cast<int>(std::ranges::max_element(row) - row.begin());
    }
    Evidence evidence(network.size(), unobserved);
    for (const int leaf : leavesOf(network)) {
        evidence[leaf] = world[leaf];
    }
    return evidence;
}

void runSensitivity(const Settings& settings) {
    for (const std::string file : {"alarm.bif", "andes.net", "pathfinder.bif"}) {
        if (const auto project = selectedNetwork(settings, file)) {
            const Network& network = project->network;
            const Evidence evidence = observeLeaves(network);
            const int root = topologicalOrder(network).front();
            const Classifier classifier = makeClassifier(network, {root}, leavesOf(network));
            reportTime(file + ", every entry's function", [&] { analyseSensitivity(network, {{root, 0}}, evidence); });
            reportTime(file + ", every admissible deviation", [&] { analyseDecision(network, classifier, evidence); });
        }
    }
}

void runInference(const Settings& settings) {
    for (const std::string file : {"alarm.bif", "andes.net", "pathfinder.bif", "water.bif", "munin.bif", "link.bif"}) {
        if (const auto project = selectedNetwork(settings, file)) {
            const Network& network = project->network;
            std::vector<int> all(network.size());
            std::iota(all.begin(), all.end(), 0);
            const Evidence leaves = observeLeaves(network);
            reportTime(file + ", all marginals", [&] { posteriors(network, all, Evidence(all.size(), unobserved)); });
            reportTime(file + ", all marginals given every leaf", [&] { posteriors(network, all, leaves); });
        }
    }
}

const bool registered = registerSection("inference", runInference) && registerSection("sensitivity", runSensitivity);

} // namespace
} // namespace oddscope::bench
