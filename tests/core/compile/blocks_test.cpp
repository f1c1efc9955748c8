#include "core/base/error.h"
#include "core/compile/blocks/block_compiler.h"
#include "core/compile/blocks/blocks.h"
#include "core/compile/blocks/subclassifier.h"
#include "core/compile/compile.h"
#include "core/network/graph.h"
#include "core/network/names.h"
#include "tests/core/compile/tree_like_case.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;
using doctest::Approx;

namespace {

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

Instance completed(Instance partial, const Instance& whole) {
    for (std::size_t feature = 0; feature < partial.size(); ++feature) {
        partial[feature] = partial[feature] == unobserved ? whole[feature] : partial[feature];
    }
    return partial;
}

/// P(v | H = 1 - sign) / P(v | H = sign).
double bruteRatio(const RandomCase& problem, int splitter, int sign, const Instance& remaining) {
    const auto likelihood = [&](int state) {
        Evidence evidence = toEvidence(problem.network, problem.classifier, remaining);
        Evidence condition(problem.network.size(), unobserved);
        evidence[splitter] = condition[splitter] = state;
        return bruteProbability(problem.network, evidence) / bruteProbability(problem.network, condition);
    };
    return static_cast<double>(likelihood(1 - sign) / likelihood(sign));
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
        const std::vector<int> function = functionBelow(diagram, chain.blocks, block, own);
        for (int tries = 0; tries < 8; ++tries) {
            const Instance& other = instances[random.below(static_cast<int>(instances.size()))];
            const auto similar = subclassifierAt(network, classifier, chain, block, other).line;
            if (similar && similar->sign == line->sign) {
                const bool inside = line->alpha <= similar->coefficient && similar->coefficient < line->beta;
                CHECK(inside == (functionBelow(diagram, chain.blocks, block, other) == function));
                ++(inside ? equivalent : different);
                // The dots that are said to change are those that do, but for a tie with the coefficient.
                const std::vector<std::size_t> changed = line->changedBy(similar->coefficient);
                for (std::size_t at = 0; at < line->dots.size(); ++at) {
                    const RatioLine::Dot& dot = line->dots[at];
                    if (dot.ratio != Approx(similar->coefficient)) {
                        CHECK((diagram.evaluate(completed(dot.instance, other)) != dot.decision) ==
                              (std::ranges::count(changed, at) == 1));
                    }
                }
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

TEST_CASE("blocks: even a sample of two dots has the instances that define the interval") {
    int ends = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const RandomCase problem = seed % 8 == 0 ? balanced(ladderFamily(5, seed)) : treeLikeCase(seed);
        const auto& [network, classifier] = problem;
        const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier));
        const std::size_t block = std::min<std::size_t>(seed % 3, chain.blocks.size() - 1);
        const Instance own(classifier.features.size(), static_cast<int>(seed % 2));
        const auto whole = subclassifierAt(network, classifier, chain, block, own, Control::none(), 9999).line;
        const auto sample = subclassifierAt(network, classifier, chain, block, own, Control::none(), 2).line;
        if (!whole) {
            continue;
        }
        REQUIRE(!whole->sampled);
        CHECK(std::ranges::is_sorted(sample->dots, {}, &RatioLine::Dot::ratio));
        const Diagram diagram = compileByBlocks(network, classifier);
        const auto checkDot = [&](const RatioLine::Dot& dot) {
            const double ratio = bruteRatio(problem, chain.blocks[block].splitters.front(), whole->sign, dot.instance);
            CHECK((ratio == dot.ratio || ratio == Approx(dot.ratio)));
            CHECK(diagram.evaluate(completed(dot.instance, own)) == dot.decision);
        };
        std::ranges::for_each(whole->dots, checkDot);
        for (const bool favoured : {true, false}) {
            const std::optional<std::size_t> end = favoured ? sample->atAlpha : sample->atBeta;
            CHECK(end.has_value() == std::ranges::any_of(whole->dots, [&](const RatioLine::Dot& dot) {
                      return (dot.decision == whole->favoured) == favoured;
                  }));
            if (end) {
                checkDot(sample->dots[*end]);
                CHECK(sample->dots[*end].ratio == (favoured ? whole->alpha : whole->beta));
                ++ends;
            }
        }
    }
    CHECK(ends > 50);
}

TEST_CASE("blocks: Theorem 1 holds for the network that the shape and the tables describe") {
    int smaller = 0;
    for (std::uint64_t seed = 0; seed < 300; seed += 3) { // these have no zeros
        CAPTURE(seed);
        const auto [network, classifier] = treeLikeCase(seed);
        const BlockChain chain = makeBlockChain(network, classifier, findBlockOrder(network, classifier));
        const std::size_t block = chain.blocks.size() / 2;
        const SubclassifierShape shape = subclassifierShape(network, classifier, chain.blocks, block);
        if (shape.newArcs.size() != 1 || chain.blocks[block].splitters.size() != 1) {
            continue;
        }
        const Instance instance(classifier.features.size(), 1);
        const Subclassifier tables = subclassifierTablesAt(network, classifier, chain, block, instance);
        Network cut = network;
        Evidence remaining = toEvidence(network, classifier, instance);
        for (int variable = 0; variable < network.size(); ++variable) {
            if (!shape.kept[variable]) { // as good as removed
                cut[variable] = {.name = network[variable].name, .states = {"only"}, .table = {1}};
                remaining[variable] = unobserved;
            }
        }
        for (const Arc arc : shape.cutArcs) {
            std::erase(cut[arc.child].parents, arc.parent);
        }
        const auto [classVariable, splitter] = shape.newArcs.front();
        cut[classVariable].table = tables.prior;
        cut[splitter].parents = {classVariable};
        cut[splitter].table.clear();
        for (const std::vector<double>& row : tables.splitterTable) {
            cut[splitter].table.insert(cut[splitter].table.end(), row.begin(), row.end());
        }
        validate(cut);
        for (std::size_t other = 0; other < chain.blocks.size(); ++other) {
            for (const int variable : variablesOf(classifier, chain.blocks[other])) {
                CHECK(shape.kept[variable] == (other >= block));
            }
        }
        const auto posterior = [&, variable = classVariable](const Network& model, Evidence evidence) {
            const long double all = bruteProbability(model, evidence);
            evidence[variable] = 0;
            return static_cast<double>(bruteProbability(model, evidence) / all);
        };
        CHECK(posterior(cut, remaining) == Approx(posterior(network, toEvidence(network, classifier, instance))));
        ++smaller;
    }
    CHECK(smaller > 10);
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
