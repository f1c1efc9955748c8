#include "core/base/error.h"
#include "core/compile/blocks/block_compiler.h"
#include "core/compile/blocks/blocks.h"
#include "core/compile/blocks/subclassifier.h"
#include "core/compile/compile.h"
#include "core/network/graph.h"
#include "core/network/names.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <array>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;
using doctest::Approx;

namespace {

/// Sparse and mostly two-state, so that there are many blocks with intervals; zeros and exact ties are common.
RandomCase treeLikeCase(std::uint64_t seed) {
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

std::vector<std::size_t> sizesOf(const BlockOrder& blocks) {
    std::vector<std::size_t> sizes;
    for (const Block& block : blocks) {
        sizes.push_back(block.features.size());
    }
    return sizes;
}

/// With the threshold at the prior, so that the decision is not constant. The class must be a root.
RandomCase balanced(RandomCase problem) {
    problem.classifier.threshold = problem.network[problem.classifier.classes[0]].table[1];
    return problem;
}

RandomCase leafCase(const char* sketch) {
    const Network network = sketchNetwork(sketch);
    return {network, makeClassifier(network, {0}, leavesOf(network))};
}

/// The decisions of the instances that start as `prefix` does, on the features of the blocks before `block`.
std::vector<int> functionBelow(const Diagram& diagram, const BlockOrder& blocks, std::size_t block,
                               const Instance& prefix) {
    std::vector<int> decisions;
    for (Instance instance : allInstances(diagram.shape().stateCounts)) {
        for (std::size_t earlier = 0; earlier < block; ++earlier) {
            for (const int feature : blocks[earlier].features) {
                instance[feature] = prefix[feature];
            }
        }
        decisions.push_back(diagram.evaluate(instance));
    }
    return decisions;
}

} // namespace

TEST_CASE("blocks: the diagram agrees with brute force on every instance") {
    for (std::uint64_t seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        const auto [network, classifier] = seed < 300 ? randomCase(seed) : treeLikeCase(seed);
        const Diagram diagram = compileByBlocks(network, classifier);
        CHECK(diagram.order() == featureOrder(findBlockOrder(network, classifier)));
        CHECK(tableOfDiagram(diagram) == bruteDecisions(network, classifier));
    }
}

TEST_CASE("blocks: splitters d-separate what follows from the classes and what came before") {
    int sets = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Network network = randomNetwork(random, {.variables = 11, .mostStates = 2, .zeroShare = 0.1});
        const Classifier classifier = makeClassifier(network, {0}, {1, 2, 3, 4});
        const BlockOrder blocks = findBlockOrder(network, classifier, Control::none(), 2);
        for (std::size_t block = 1; block < blocks.size(); ++block) {
            const VariableSet splitters = toSet(network, blocks[block].splitters);
            const VariableSet reached = connectedTo(network, variablesOf(classifier, blocks[block]), splitters);
            CHECK((splitters[0] || !reached[0]));
            for (std::size_t earlier = 0; earlier < block; ++earlier) {
                CHECK(
                    std::ranges::none_of(variablesOf(classifier, blocks[earlier]), [&](int v) { return reached[v]; }));
            }
            sets += blocks[block].splitters.size() > 1 ? 1 : 0;
        }
        const BlockChain chain = makeBlockChain(network, classifier, blocks);
        CHECK(tableOfDiagram(BlockCompiler(network, classifier, chain, Control::none()).compile()) ==
              bruteDecisions(network, classifier));
    }
    CHECK(sets > 20);
}

TEST_CASE("blocks: a set of variables splits where no single one does") {
    const auto [network, classifier] = leafCase("C->A->X; C->B->X; A->Y; B->Y; A->Z; B->Z");
    const BlockOrder blocks = findBlockOrder(network, classifier);
    REQUIRE(sizesOf(blocks) == std::vector<std::size_t>{1, 1, 1});
    CHECK(namesOf(network, blocks[1].splitters) == std::vector<std::string>{"A", "B"});
    CHECK(!hasIntervals(network, classifier, blocks[1]));
    CHECK(blockOrderWidth(network, classifier, blocks) == 3);
}

TEST_CASE("blocks: the paper's families have width about n / 2, and the default method's function") {
    for (const auto& [network, classifier] : {naiveFamily(16), balanced(ladderFamily(17)), clusterFamily(4, 4)}) {
        const BlockOrder blocks = findBlockOrder(network, classifier);
        const double largest = static_cast<double>(std::ranges::max(sizesOf(blocks)));
        const double width = blockOrderWidth(network, classifier, blocks);
        CHECK(largest <= 4);
        CHECK(width >= 8);
        CHECK(width <= 8.5 + largest);
        const Diagram diagram = compileByBlocks(network, classifier);
        CHECK(diagram.decisionNodeCount() > 0);
        CHECK(diagram == compile(network, classifier, {.order = diagram.order()}));
    }
}

TEST_CASE("blocks: intervals merge subclassifiers that tie, and an underflow is not a zero") {
    // Enumerating 2^120 instances would never end. Half of the features on each side is an exact tie.
    for (const double rare : {0.3, 1e-200}) {
        auto [network, classifier] = naiveFamily(120);
        network[classifier.classes[0]].table = {0.5, 0.5};
        for (const int feature : classifier.features) {
            network[feature].table = {1 - rare, rare, rare, 1 - rare};
        }
        const Diagram diagram = compileByBlocks(network, classifier);
        CHECK(diagram.decisionNodeCount() == 60 * 61);
        Instance instance(120, 0);
        std::fill_n(instance.begin(), 60, 1);
        CHECK(diagram.evaluate(instance) == 1);
        instance[0] = 0;
        CHECK(diagram.evaluate(instance) == 0);
    }
}

TEST_CASE("blocks: Theorem 2 holds for the subclassifiers that are shown") {
    int equivalent = 0;
    int different = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const auto [network, classifier] = seed % 4 == 0 ? balanced(ladderFamily(7, seed)) : treeLikeCase(seed);
        const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier));
        const Diagram diagram = compileByBlocks(network, classifier);
        const std::vector<Instance> instances = allInstances(diagram.shape().stateCounts);
        Random random(seed);
        const auto block = static_cast<std::size_t>(random.below(static_cast<int>(chain.blocks.size())));
        const Instance& own = instances[random.below(static_cast<int>(instances.size()))];
        const auto line = subclassifierAt(network, classifier, chain, block, own).line;
        if (!line) {
            continue;
        }
        CHECK(line->alpha <= line->coefficient);
        CHECK(line->coefficient < line->beta);
        for (const RatioLine::Dot& dot : line->dots) {
            CHECK((dot.decision == line->favoured ? dot.ratio <= line->alpha * (1 + 1e-14)
                                                  : dot.ratio >= line->beta * (1 - 1e-14)));
        }
        const std::vector<int> function = functionBelow(diagram, chain.blocks, block, own);
        for (int tries = 0; tries < 8; ++tries) {
            const Instance& other = instances[random.below(static_cast<int>(instances.size()))];
            const auto similar = subclassifierAt(network, classifier, chain, block, other).line;
            if (similar && similar->sign == line->sign) {
                const bool inside = line->alpha <= similar->coefficient && similar->coefficient < line->beta;
                CHECK(inside == (functionBelow(diagram, chain.blocks, block, other) == function));
                ++(inside ? equivalent : different);
            }
        }
    }
    CHECK(equivalent > 50);
    CHECK(different > 50);
}

TEST_CASE("blocks: a subclassifier has the tables of Definition 2") {
    const auto [network, classifier] = leafCase("C->X; C->H->Y; H->Z; C->W; H->X");
    const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier));
    const std::size_t last = chain.blocks.size() - 1;
    const int splitter = *network.find("H");
    REQUIRE(chain.blocks[last].splitters == std::vector{splitter});
    Instance prefix{1, 0, 1, 1};
    prefix[chain.blocks[last].features.front()] = unobserved;
    const Subclassifier found = subclassifierAt(network, classifier, chain, last, prefix);

    Evidence evidence = toEvidence(network, classifier, prefix);
    const long double ofPrefix = bruteProbability(network, evidence);
    evidence[0] = 1;
    const long double withClass = bruteProbability(network, evidence);
    evidence[splitter] = 0;
    CHECK(found.prior[1] == Approx(static_cast<double>(withClass / ofPrefix)));
    CHECK(found.splitterTable[1][0] == Approx(static_cast<double>(bruteProbability(network, evidence) / withClass)));
}

TEST_CASE("blocks: progress, cancellation and limits") {
    const RandomCase feasible = naiveFamily(28);
    const auto run = [&](const Control& control) {
        return compileByBlocks(feasible.network, feasible.classifier, control);
    };
    REQUIRE(run(Control::none()).decisionNodeCount() > 1000);
    Control cancelling;
    cancelling.onProgress([&](double) { cancelling.cancel(); });
    CHECK_THROWS_AS(run(cancelling), Cancelled);
    Control brief;
    brief.onProgress([&](double) { brief.setTimeLimit(0); });
    CHECK_THROWS_WITH_AS(run(brief), doctest::Contains("time limit"), LimitError);
    Control small;
    small.setMemoryLimit(1 << 20);
    CHECK_THROWS_WITH_AS(run(small), doctest::Contains("1 MB of memory"), LimitError);

    const RandomCase large = naiveFamily(60);
    CHECK_THROWS_WITH(compileByBlocks(large.network, large.classifier), doctest::Contains("width 31"));

    const RandomCase oneBlock = clusterFamily(1, 40);
    Classifier manyClasses = oneBlock.classifier;
    manyClasses.classes.push_back(oneBlock.network[manyClasses.features[0]].parents.back());
    manyClasses.rule = Rule::MostProbable;
    CHECK_THROWS_AS(compileByBlocks(oneBlock.network, manyClasses), LimitError);
}
