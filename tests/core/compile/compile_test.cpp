#include "core/base/error.h"
#include "core/base/workers.h"
#include "core/compile/compile.h"
#include "core/compile/contraction/annealing.h"
#include "core/compile/contraction/number.h"
#include "core/compile/method_choice.h"
#include "core/compile/sweep/estimate.h"
#include "core/diagram/apply.h"
#include "core/diagram/counting.h"
#include "core/diagram/reorder.h"
#include "core/inference/inference.h"
#include "core/network/edit/rows.h"
#include "core/network/graph.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <array>
#include <cmath>
#include <doctest/doctest.h>
#include <hwy/targets.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::compiler;
using namespace oddscope::testing;

namespace {

std::vector<int> shuffledOrder(Random& random, std::size_t size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

/// How many possible instances a diagram over the problem's features gets wrong.
int mistakes(const Diagram& diagram, const Problem& problem, const RandomCase& test, const std::vector<int>& truth) {
    int wrong = 0;
    std::size_t index = 0;
    for (const Instance& instance : allInstances(featureStateCounts(test.network, test.classifier))) {
        const Evidence evidence = toEvidence(test.network, test.classifier, instance);
        Instance relevant;
        for (const int variable : problem.features) {
            relevant.push_back(evidence[variable]);
        }
        const int expected = truth[index++];
        wrong += expected != impossible && diagram.evaluate(relevant) != expected ? 1 : 0;
    }
    return wrong;
}

/// The planner picks the table for anything small enough to check, so this forces each method and each tail.
template <typename Number>
void checkEveryMethod(const RandomCase& test, Random& random) {
    const Control& control = Control::none();
    const std::vector<int> truth = bruteDecisions(test.network, test.classifier);
    const Problem problem = makeProblem(test.network, test.classifier);
    resetRange();
    const auto numbers = makeNumbers<Number>(test.network, test.classifier, problem, control);
    Workers workers(1 + random.below(3));

    TablePlan table = quickTablePlan(problem, control);
    table.tree = annealed(table.tree, problem.extents, 300, random.next(), control);
    std::ranges::copy_if(problem.features, std::back_inserter(table.sliced), [&](int) { return random.chance(0.3); });
    CHECK(mistakes(compileByTable(problem, numbers, table, workers, control), problem, test, truth) == 0);

    if (problem.features.empty() || decisionCount(test.network, test.classifier) < 2) {
        return;
    }
    SweepPlan sweep{*shapeOfOrder(problem, shuffledOrder(random, problem.features.size()), control),
                    std::vector<bool>(problem.features.size() + 1, true)};
    for (; sweep.tailLevel <= problem.featureCount(); ++sweep.tailLevel) {
        CAPTURE(sweep.tailLevel);
        sweep.intervals = false;
        CHECK(mistakes(compileBySweep(problem, numbers, sweep, workers, control), problem, test, truth) == 0);
        if (problem.bySign && volume(sweep.shape.cuts[sweep.tailLevel], problem.extents) <= 2) {
            sweep.intervals = true;
            CHECK(mistakes(compileBySweep(problem, numbers, sweep, workers, control), problem, test, truth) == 0);
        }
    }
}

/// Features that hang on the class and on a few hidden causes, as in diagnosis: the shape where ratio bounds do most.
RandomCase diagnosisCase(Random& random, int classStates, double zeroShare, int features = 15) {
    std::string sketch = "C[" + std::to_string(classStates) + "];";
    for (int feature = 0; feature < features; ++feature) {
        const std::string arrow = "->X" + std::to_string(feature) + ";";
        sketch += (random.chance(0.8) ? "C" + arrow : "") + "H" + std::to_string(feature / 3) + arrow;
        sketch += random.chance(0.3) ? "G" + arrow : "";
    }
    Network network = sketchNetwork(sketch, random.next());
    for (Variable& variable : network.variables) {
        for (std::size_t row = 0; row < variable.rowCount() && !variable.parents.empty(); ++row) {
            variable.row(row)[0] = random.chance(zeroShare) ? 0 : variable.row(row)[0];
            variable.row(row)[1] = 1 - variable.row(row)[0];
        }
    }
    Classifier classifier = makeClassifier(network, {0}, leavesOf(network));
    return {std::move(network), std::move(classifier)};
}

/// Naive, with features that are all alike: positive iff at least half of them are in their second state.
RandomCase majorityVote(int features, double error) {
    RandomCase vote = naiveFamily(features);
    for (Variable& variable : vote.network.variables) {
        variable.table =
            variable.parents.empty() ? std::vector{0.5, 0.5} : std::vector{1 - error, error, error, 1 - error};
    }
    return vote;
}

/// What hand-made and converted networks hold at their worst: variables with one state or many, zeros, exact ties,
/// entries whose products underflow, and thresholds at and near the ends.
RandomCase awkwardCase(std::uint64_t seed) {
    Random random(seed);
    Network network = randomNetwork(random, {.variables = 3 + random.below(6), .mostParents = 1 + random.below(3)});
    for (Variable& variable : network.variables) {
        variable.states.resize(&variable == &network[0] && seed % 4 == 0 ? 11
                                                                         : std::array{1, 2, 2, 2, 3}[random.below(5)]);
        for (int state = 0; state < variable.stateCount(); ++state) {
            variable.states[state] = std::to_string(state);
        }
    }
    const std::array weights{1.0, 1.0, 3.0, 0.0, 1e-7, 1e-100, 1e-200, 1e-310};
    const int kinds = 3 + random.below(6);
    for (Variable& variable : network.variables) {
        variable.table.resize(static_cast<std::size_t>(jointStateCount(network, variable.parents)) *
                              variable.states.size());
        std::ranges::generate(variable.table, [&] { return weights[random.below(kinds)]; });
        for (std::size_t row = 0; row < variable.rowCount(); ++row) {
            variable.row(row)[random.below(variable.stateCount())] = 1;
            normalise(variable.row(row));
        }
    }
    Classifier classifier = randomClassifier(random, network);
    classifier.features.resize(seed % 50 == 0 ? 0 : classifier.features.size());
    classifier.threshold = std::array{0.5, 0.5, 0.25, 0.0, 1.0, 1e-100, 1e-300}[random.below(7)];
    return {std::move(network), std::move(classifier)};
}

} // namespace

TEST_CASE("the diagram equals brute force on every instance") {
    int withImpossible = 0;
    for (int seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        const auto [network, classifier] = randomCase(seed);
        const Diagram diagram = compile(network, classifier);
        REQUIRE(diagram == diagramFromTable(diagram.shape(), bruteDecisions(network, classifier)));
        withImpossible += countOutcomes(diagram).impossible.isZero() ? 0 : 1;
    }
    CHECK(withImpossible > 50);
}

TEST_CASE("the table and the sweep, with every tail, equal brute force on every instruction set") {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(target);
        for (int round = 0; round < 150; ++round) {
            const std::uint64_t seed = random.next() % 1'000'000;
            CAPTURE(seed);
            checkEveryMethod<double>(randomCase(seed), random);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("wide numbers give the same decisions") {
    Random random(2);
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        checkEveryMethod<Wide>(randomCase(seed), random);
    }
}

TEST_CASE("bounds and intervals hold on the paper's families, with ties and zeros") {
    Random random(3);
    for (int seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        RandomCase test =
            seed % 3 == 0 ? naiveFamily(10, seed) : (seed % 3 == 1 ? ladderFamily(7, seed) : clusterFamily(3, 3, seed));
        for (Variable& variable : test.network.variables) {
            for (std::size_t row = 0; row < variable.rowCount() && seed % 2 == 0; ++row) {
                variable.row(row)[0] = random.chance(0.1) ? random.below(2) : 0.25 * (1 + random.below(3));
                variable.row(row)[1] = 1 - variable.row(row)[0];
            }
        }
        checkEveryMethod<double>(test, random);
    }
}

TEST_CASE("a planned sweep, which settles most prefixes by bounds, equals the paper's method") {
    Workers planner(1);
    for (int seed = 0; seed < 36; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const RandomCase test = diagnosisCase(random, 2 + seed % 3, seed % 4 == 0 ? 0.15 : 0);
        const Problem problem = makeProblem(test.network, test.classifier);
        const auto numbers = makeNumbers<double>(test.network, test.classifier, problem, Control::none());
        SweepPlan plan = planSweep(problem, numbers, HUGE_VAL, 1e7, planner, Control::none());
        REQUIRE(std::isfinite(plan.cost));
        plan = {plan.shape, std::vector<bool>(plan.shape.cuts.size(), true), problem.featureCount() - seed % 5};
        resetRange();
        Workers workers(3);
        const Diagram swept = compileBySweep(problem, numbers, plan, workers, Control::none());
        const Diagram expected = compile(test.network, test.classifier, {.method = Method::Blocks, .sift = false});
        CHECK(mistakes(swept, problem, test, tableOfDiagram(expected)) == 0);
    }
}

TEST_CASE("larger classifiers agree with inference, whatever the method, the order and the threads") {
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Network network = randomNetwork(random, {.variables = 34,
                                                       .mostParents = seed % 2 == 0 ? 2 : 3,
                                                       .zeroShare = seed % 3 == 0 ? 0.05 : 0,
                                                       .roundTables = seed % 4 == 0});
        const Classifier classifier = randomClassifier(random, network, 18);
        const Diagram diagram = compile(network, classifier, {.threads = 1});
        CHECK(compile(network, classifier, {.threads = 5}) == diagram);
        for (int sample = 0; sample < 100; ++sample) {
            Instance instance;
            for (const int count : diagram.shape().stateCounts) {
                instance.push_back(random.below(count));
            }
            REQUIRE(diagram.evaluate(instance) ==
                    classify(network, classifier, toEvidence(network, classifier, instance)).decision);
        }
    }
    for (const auto& [network, classifier] :
         {naiveFamily(23), ladderFamily(23), clusterFamily(6, 4), majorityVote(24, 0.1)}) {
        const Diagram diagram = compile(network, classifier, {.threads = 3});
        CHECK(diagram.decisionNodeCount() > 100);
        CHECK(compile(network, classifier, {.method = Method::Blocks, .order = diagram.order()}) == diagram);
    }
}

TEST_CASE("an underflow is not a zero, and equal tables do not make a compile exponential") {
    for (const auto& [features, error] : {std::pair{6, 1e-200}, {40, 1e-200}, {300, 0.001}}) {
        CAPTURE(features);
        const auto [network, classifier] = majorityVote(features, error);
        const Diagram diagram = compile(network, classifier);
        CHECK(countOutcomes(diagram).impossible.isZero());
        CHECK(diagram.decisionNodeCount() == static_cast<std::size_t>(features / 2 * (features / 2 + 1)));
        Instance tie(features);
        std::fill_n(tie.begin(), features / 2, 1);
        CHECK(diagram.evaluate(tie) == 1);
        tie.front() = 0;
        CHECK(diagram.evaluate(tie) == 0);
    }
}

TEST_CASE("degenerate classifiers compile") {
    const Network network = sketchNetwork("One[1]->X[3]; C->X; C->Y[1]; C->Z; Alone");
    for (const Classifier& classifier :
         {makeClassifier(network, {0}, {1}), makeClassifier(network, {2}, {}), makeClassifier(network, {5}, {1, 4}),
          makeClassifier(network, {0, 2}, {1, 3, 4}), Classifier{{2}, {1, 3, 4}, Rule::Threshold, 0},
          Classifier{{2}, {1, 4}, Rule::Threshold, 1}, Classifier{{0}, {1}, Rule::Threshold, 1, 0}}) {
        CHECK(tableOfDiagram(compile(network, classifier)) == bruteDecisions(network, classifier));
    }
}

TEST_CASE("every method equals brute force on awkward classifiers") {
    Random random(4);
    int outOfRange = 0;
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        const RandomCase test = awkwardCase(seed);
        const std::vector<int> truth = bruteDecisions(test.network, test.classifier);
        CHECK(tableOfDiagram(compile(test.network, test.classifier)) == truth);
        CHECK(tableOfDiagram(compile(test.network, test.classifier, {.method = Method::Blocks})) == truth);
        try {
            checkEveryMethod<double>(test, random);
        } catch (const OutOfRange&) {
            ++outOfRange;
            checkEveryMethod<Wide>(test, random);
        }
    }
    CHECK(outOfRange > 40);
}

TEST_CASE("a row that sums to 1 only within rounding moves no tie, whatever the method") {
    Network network = sketchNetwork("C->X");
    network[0].table = {0.5, 0.5};
    network[1].table = {0.5, 0.4999999999, 0.5, 0.5};
    for (const Method method : {Method::Auto, Method::Blocks}) {
        CHECK(compile(network, makeClassifier(network, {0}, {1}), {.method = method}).evaluate(Instance{0}) == 1);
    }
}

TEST_CASE("a cached plan serves new numbers and is dropped for a new structure") {
    const CompileOptions options{.cache = makeCompileCache()};
    for (int step = 0; step < 6; ++step) {
        auto [network, classifier] = step < 4 ? clusterFamily(6, 4, step) : ladderFamily(21, step);
        classifier.threshold = 0.2 + 0.1 * step;
        const Diagram cached = compile(network, classifier, options);
        CHECK(cached == compile(network, classifier, {.order = cached.order()}));
    }
}

TEST_CASE("a compile with a cache follows the earlier plan") {
    // A sweep orders features by their influence, so an unsifted diagram shows whose numbers the plan was made for.
    const RandomCase earlier = naiveFamily(26, 1);
    const RandomCase later = naiveFamily(26, 2);
    const CompileOptions options{.sift = false, .cache = makeCompileCache()};
    const std::vector<int> planned = compile(earlier.network, earlier.classifier, options).order();
    REQUIRE(compile(later.network, later.classifier, {.sift = false}).order() != planned);
    CHECK(compile(later.network, later.classifier, options).order() == planned);
}

TEST_CASE("a sweep's plan is kept for a nearby threshold, but not from a constant decision to a close one") {
    auto [network, classifier] = clusterFamily(10, 4);
    const Control& control = Control::none();
    const Problem problem = makeProblem(network, classifier);
    const Plan close = makePlan(network, classifier, problem, 1e7, 1, control);
    classifier.threshold = 0;
    const Plan constant = makePlan(network, classifier, problem, 1e7, 1, control);
    REQUIRE((close.usesSweep() && constant.usesSweep()));
    classifier.threshold = 0.51;
    CHECK(adaptedPlan(network, classifier, problem, close, control).has_value());
    CHECK(!adaptedPlan(network, classifier, problem, constant, control).has_value());
}

TEST_CASE("an estimate gives up before its sample costs more than it may") {
    const auto [network, classifier] = naiveFamily(30);
    const Control& control = Control::none();
    const Problem problem = makeProblem(network, classifier);
    const auto numbers = makeNumbers<double>(network, classifier, problem, control);
    Random random(5);
    const ChainShape shape = *shapeOfOrder(problem, shuffledOrder(random, 30), control);
    const Estimate whole = estimateSweep(problem, numbers, shape, {}, control);
    const Estimate stopped = estimateSweep(problem, numbers, shape, {.sampling = 1000}, control);
    CHECK(std::isfinite(whole.plan.cost));
    CHECK(std::isinf(stopped.plan.cost));
    CHECK(stopped.effort < whole.effort);
}

TEST_CASE("a small sample counts the unsettled prefixes nearly as a full walk does") {
    const Control& control = Control::none();
    double error = 0;
    constexpr int rounds = 20;
    for (int seed = 0; seed < rounds; ++seed) {
        Random random(seed);
        const auto [network, classifier] = diagnosisCase(random, 2, 0, 18);
        const Problem problem = makeProblem(network, classifier);
        const auto numbers = makeNumbers<double>(network, classifier, problem, control);
        std::vector<int> order(problem.features.size());
        std::iota(order.begin(), order.end(), 0);
        const ChainShape shape = *shapeOfOrder(problem, order, control);
        const auto count = [&](std::size_t samples) {
            const Estimate found = estimateSweep(problem, numbers, shape, {samples}, control);
            return std::accumulate(found.prefixes.begin(), found.prefixes.end(), 0.0);
        };
        error += std::abs(std::log(count(64) / count(1 << 22))) / rounds;
    }
    CHECK(error < 0.1);
}

TEST_CASE("a longer search finds a cheaper order, and the same one on any number of threads") {
    Random random(1);
    const RandomCase test = diagnosisCase(random, 2, 0, 45);
    const Problem problem = makeProblem(test.network, test.classifier);
    const auto numbers = makeNumbers<double>(test.network, test.classifier, problem, Control::none());
    const auto plan = [&](double effort, int threads) {
        Workers workers(threads);
        return planSweep(problem, numbers, HUGE_VAL, effort, workers, Control::none());
    };
    const SweepPlan searched = plan(3e8, 1);
    CHECK(searched.cost < plan(1e7, 1).cost);
    CHECK(searched.shape.order == plan(3e8, 3).shape.order);
}

TEST_CASE("a compile that is too large is refused with advice, and a cancel stops it without") {
    const auto [network, classifier] = naiveFamily(90);
    Control control;
    try {
        compile(network, classifier, {}, control);
        FAIL("2^45 nodes cannot fit");
    } catch (const LimitError& error) {
        REQUIRE(error.variablesToDrop().size() > 20);
        CHECK(error.variablesToDrop().size() < 70);
        CHECK(error.advice().text().find('X') != std::string::npos);
    }
    control.cancel();
    CHECK_THROWS_AS(compile(network, classifier, {}, control), Cancelled);
}

TEST_CASE("a limit stops a compile that would succeed without it, and gives advice") {
    const auto [network, classifier] = naiveFamily(26);
    const CompileOptions options{.threads = 1};
    REQUIRE(compile(network, classifier, options).decisionNodeCount() > 1000);
    Control control;
    std::string cause;
    SUBCASE("time that runs out in the middle") {
        control.onProgress([&](double) { control.setTimeLimit(0); });
        cause = "time limit";
    }
    SUBCASE("memory") {
        control.setMemoryLimit(1 << 20);
        cause = "1 MB of memory";
    }
    try {
        compile(network, classifier, options, control);
        FAIL("the limit was ignored");
    } catch (const LimitError& error) {
        CHECK(error.cause().text().find(cause) != std::string::npos);
        CHECK(!error.variablesToDrop().empty());
    }
}
