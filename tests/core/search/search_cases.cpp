#include "tests/core/search/search_cases.h"

#include "tests/support/brute_force.h"

#include <algorithm>
#include <numeric>

namespace oddscope::testing {
namespace {

DiagramShape shapeOf(const RandomCase& source) {
    DiagramShape shape{featureStateCounts(source.network, source.classifier),
                       std::vector<int>(source.classifier.features.size()),
                       decisionCount(source.network, source.classifier)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    return shape;
}

class CaseMaker {
public:
    explicit CaseMaker(std::uint64_t seed) : random(seed), zeros_(seed % 4 == 0), round_(seed % 5 < 2) {}

    int add(int states, std::vector<int> parents) {
        std::ranges::sort(parents);
        parents.erase(std::unique(parents.begin(), parents.end()), parents.end());
        random.shuffle(parents);
        Variable variable{"V" + std::to_string(made.network.size()), "", {}, parents};
        for (int state = 0; state < states; ++state) {
            variable.states.push_back("s" + std::to_string(state));
        }
        for (double row = 0; row < jointStateCount(made.network, parents); ++row) {
            std::vector<double> weights(states);
            for (double& weight : weights) {
                weight = zeros_ && random.chance(0.15) ? 0 : round_ ? 1 + random.below(3) : 0.05 + random.uniform();
            }
            weights[random.below(states)] += round_ ? 1 : random.uniform();
            const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
            for (const double weight : weights) {
                variable.table.push_back(weight / sum);
            }
        }
        made.network.variables.push_back(variable);
        return made.network.size() - 1;
    }

    int anyOf(const std::vector<int>& variables) { return variables[random.below(static_cast<int>(variables.size()))]; }

    RandomCase finish(const std::vector<int>& classes, std::vector<int> features) {
        random.shuffle(features);
        made.classifier = makeClassifier(made.network, classes, features);
        if (classes.size() == 1 && random.chance(0.5)) {
            made.classifier.rule = Rule::Threshold;
            made.classifier.positiveState = random.below(made.network[classes.front()].stateCount());
            made.classifier.threshold = std::array{0.5, 0.5, 0.25, 0.4, 0.6, 0.3, 0.0, 1.0}[random.below(8)];
        }
        return made;
    }

    Random random;
    RandomCase made;

private:
    bool zeros_;
    bool round_;
};

} // namespace

SolvedCase::SolvedCase(RandomCase source)
    : RandomCase(std::move(source)), table(shapeOf(*this), bruteDecisions(network, classifier)) {}

RandomCase tangledCase(std::uint64_t seed) {
    CaseMaker maker(seed);
    Random& random = maker.random;
    std::vector<int> upper{maker.add(2 + random.below(2), {})};
    for (int count = 0; count < 3; ++count) {
        upper.push_back(maker.add(random.chance(0.25) ? 3 : 2, {upper.back(), maker.anyOf(upper)}));
    }
    std::vector<int> classes{upper[random.chance(0.6) ? 0 : 3]};
    if (random.chance(0.15)) {
        classes = {upper[0], upper[3]};
    }
    std::vector<int> features;
    for (double instances = 1; instances <= 256; instances *= maker.made.network[features.back()].stateCount()) {
        const int second = !features.empty() && random.chance(0.2) ? maker.anyOf(features) : maker.anyOf(upper);
        features.push_back(
            maker.add(instances < 100 && random.chance(0.3) ? 3 : 2, {upper[1 + random.below(2)], second}));
    }
    return maker.finish(classes, features);
}

RandomCase shownCase(std::uint64_t seed) {
    CaseMaker maker(seed);
    Random& random = maker.random;
    std::vector<int> classes{maker.add(random.chance(0.6) ? 2 : 3 + random.below(2), {})};
    if (random.chance(0.15)) {
        classes.push_back(maker.add(2, {}));
    }
    const bool naive = random.chance(0.5);
    std::vector<int> features;
    for (double instances = 1; instances <= 150; instances *= maker.made.network[features.back()].stateCount()) {
        std::vector<int> parents{maker.anyOf(classes)};
        for (int extra = naive || features.empty() ? 0 : 1 + random.below(2); extra > 0; --extra) {
            parents.push_back(maker.anyOf(features));
        }
        features.push_back(maker.add(random.chance(0.3) ? 3 : 2, parents));
    }
    return maker.finish(classes, features);
}

RandomCase longCase(std::uint64_t seed, int featureCount) {
    CaseMaker maker(5 * 4 * seed + 3); // neither zeros nor round numbers
    const int classVariable = maker.add(3, {});
    std::vector<int> features{maker.add(2, {classVariable})};
    while (std::ssize(features) < featureCount) {
        features.push_back(maker.add(2, {classVariable, maker.anyOf(features)}));
    }
    maker.made.classifier = makeClassifier(maker.made.network, {classVariable}, features);
    return maker.made;
}

RandomCase anyCase(std::uint64_t seed) {
    return seed % 3 == 0 ? randomCase(seed / 3) : seed % 3 == 1 ? tangledCase(seed / 3) : shownCase(seed / 3);
}

} // namespace oddscope::testing
