#pragma once

#include "core/network/graph.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <array>

namespace oddscope::testing {

/// Sparse and mostly two-state, so that there are many blocks with intervals; zeros and exact ties are common.
inline RandomCase treeLikeCase(std::uint64_t seed) {
    Random random(seed);
    std::string sketch = "V0";
    const int size = 5 + random.below(6);
    for (int variable = 1; variable < size; ++variable) {
        const std::string name = "V" + std::to_string(variable);
        const int parent = random.below(std::min(variable, 4));
        sketch += "; V" + std::to_string(parent) + "->" + name + (random.chance(0.15) ? "[3]" : "");
        if (parent + 1 < variable && random.chance(0.2)) {
            sketch += "; V" + std::to_string(variable - 1) + "->" + name;
        }
    }
    Network network = sketchNetwork(sketch, seed);
    for (Variable& variable : network.variables) {
        for (std::size_t row = 0; seed % 3 != 0 && row < variable.rowCount(); ++row) {
            std::ranges::fill(variable.row(row), 0);
            for (int part = 0; part < (seed % 3 == 1 ? 4 : 10); ++part) {
                variable.row(row)[random.below(variable.stateCount())] += seed % 3 == 1 ? 0.25 : 0.1;
            }
        }
    }
    std::vector<int> features = leavesOf(network);
    const int classVariable = random.below(2);
    std::erase(features, classVariable);
    Classifier classifier = makeClassifier(network, {classVariable}, features);
    classifier.rule = random.chance(0.3) ? Rule::MostProbable : Rule::Threshold;
    classifier.threshold = std::array{0.5, 0.5, 0.5, 0.25, 0.75, 0.4, 0.0, 1.0}[random.below(8)];
    classifier.positiveState = random.below(2);
    return {network, classifier};
}

} // namespace oddscope::testing
