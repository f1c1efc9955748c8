#include "tests/support/networks.h"

#include "core/network/graph.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>

namespace oddscope::testing {
namespace {

Variable namedVariable(const std::string& name, int stateCount) {
    Variable variable{name};
    for (int state = 0; state < stateCount; ++state) {
        variable.states.push_back("s" + std::to_string(state));
    }
    return variable;
}

void fillTables(Network& network, Random& random, const RandomRecipe& recipe) {
    for (Variable& variable : network.variables) {
        variable.table.resize(static_cast<std::size_t>(jointStateCount(network, variable.parents)) *
                              variable.states.size());
        for (std::size_t index = 0; index < variable.rowCount(); ++index) {
            const std::span<double> row = variable.row(index);
            const int kept = random.below(variable.stateCount());
            for (int state = 0; state < variable.stateCount(); ++state) {
                const double weight = recipe.roundTables ? 1 + 2 * random.below(2) : 0.05 + random.uniform();
                row[state] = state != kept && random.chance(recipe.zeroShare) ? 0 : weight;
            }
            const double sum = std::accumulate(row.begin(), row.end(), 0.0);
            std::ranges::transform(row, row.begin(), [&](double weight) { return weight / sum; });
        }
    }
}

std::vector<int> shuffledIndices(Random& random, int count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    random.shuffle(indices);
    return indices;
}

RandomCase withLeavesAsFeatures(const std::string& sketch, std::uint64_t seed) {
    Network network = sketchNetwork(sketch, seed);
    Classifier classifier = makeClassifier(network, {0}, leavesOf(network));
    return {std::move(network), std::move(classifier)};
}

std::string arc(const char* from, int fromIndex, const char* to, int toIndex) {
    return from + std::to_string(fromIndex) + "->" + to + std::to_string(toIndex) + ";";
}

} // namespace

Network sketchNetwork(std::string_view sketch, std::uint64_t seed) {
    Network network;
    std::string text(sketch);
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '-'; });
    std::istringstream chains(text);
    for (std::string chain; std::getline(chains, chain, ';');) {
        std::istringstream words(chain);
        int previous = -1;
        for (std::string word; std::getline(words, word, '>');) {
            const std::size_t bracket = word.find('[');
            const std::string name = word.substr(0, bracket);
            const int variable = network.find(name).value_or(network.size());
            if (variable == network.size()) {
                network.variables.push_back(
                    namedVariable(name, bracket == std::string::npos ? 2 : std::stoi(word.substr(bracket + 1))));
            }
            if (previous >= 0) {
                network[variable].parents.push_back(previous);
            }
            previous = variable;
        }
    }
    Random random(seed);
    fillTables(network, random, {});
    return network;
}

Network randomNetwork(Random& random, const RandomRecipe& recipe) {
    Network network;
    for (int variable = 0; variable < recipe.variables; ++variable) {
        network.variables.push_back(
            namedVariable("V" + std::to_string(variable), 2 + random.below(recipe.mostStates - 1)));
    }
    const std::vector<int> order = shuffledIndices(random, recipe.variables);
    for (int at = 1; at < recipe.variables && recipe.mostParents > 0; ++at) {
        const std::vector<int> earlier = shuffledIndices(random, at);
        const int parents = random.chance(0.1) ? 0 : std::min(at, 1 + random.below(recipe.mostParents));
        for (int parent = 0; parent < parents; ++parent) {
            network[order[at]].parents.push_back(order[earlier[parent]]);
        }
    }
    fillTables(network, random, recipe);
    return network;
}

Classifier randomClassifier(Random& random, const Network& network, int mostFeatures, int mostClasses) {
    const std::vector<int> order = shuffledIndices(random, network.size());
    const int classes = random.chance(0.7) ? 1 : std::min(mostClasses, network.size());
    const int features = std::min(network.size() - classes, mostFeatures - random.below(mostFeatures / 2 + 1));
    Classifier classifier{{order.begin(), order.begin() + classes},
                          {order.begin() + classes, order.begin() + classes + features},
                          Rule::MostProbable};
    if (classes == 1 && random.chance(0.6)) {
        classifier.rule = Rule::Threshold;
        classifier.positiveState = random.below(network[order[0]].stateCount());
        classifier.threshold = std::array{0.5, 0.5, 0.25, 0.4}[random.below(4)];
    }
    return classifier;
}

RandomCase randomCase(std::uint64_t seed) {
    Random random(seed);
    Network network = randomNetwork(random, {.variables = 5 + random.below(5),
                                             .mostStates = seed % 5 == 0 ? 2 : 3,
                                             .zeroShare = seed % 3 == 0 ? 0.3 : 0,
                                             .roundTables = seed % 2 == 0});
    Classifier classifier = randomClassifier(random, network);
    return {std::move(network), std::move(classifier)};
}

RandomCase naiveFamily(int features, std::uint64_t seed) {
    std::string sketch;
    for (int feature = 0; feature < features; ++feature) {
        sketch += "C->X" + std::to_string(feature) + ";";
    }
    return withLeavesAsFeatures(sketch, seed);
}

RandomCase ladderFamily(int features, std::uint64_t seed) {
    std::string sketch;
    for (int rung = 0; rung < features; ++rung) {
        sketch += arc("H", rung, "X", rung);
        // Each odd rung hangs between its neighbours, so that only even ones split the features.
        for (int back = 1; back <= std::min(rung, rung % 2 == 0 ? 2 : 1); ++back) {
            sketch += arc("H", rung - back, "H", rung);
        }
    }
    RandomCase ladder = withLeavesAsFeatures(sketch, seed);
    // A rung that forgot the one before would leave the far features with no say, and the diagram tiny.
    for (Variable& variable : ladder.network.variables) {
        for (std::size_t row = 0; row < variable.rowCount() && variable.name[0] == 'H' && variable.rowCount() > 1;
             ++row) {
            const std::size_t lastParentState = row % 2;
            const double slip = 0.02 * variable.row(row)[0];
            variable.row(row)[lastParentState] = 1 - slip;
            variable.row(row)[1 - lastParentState] = slip;
        }
    }
    return ladder;
}

RandomCase clusterFamily(int clusters, int featuresPerCluster, std::uint64_t seed) {
    std::string sketch;
    for (int feature = 0; feature < clusters * featuresPerCluster; ++feature) {
        const int cluster = 1 + feature / featuresPerCluster;
        sketch += feature % featuresPerCluster == 0 ? arc("H", 0, "H", cluster) : "";
        sketch += arc("H", cluster, "X", feature);
    }
    return withLeavesAsFeatures(sketch, seed);
}

} // namespace oddscope::testing
