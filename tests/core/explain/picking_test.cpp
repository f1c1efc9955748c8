#include "core/explain/picking.h"
#include "core/explain/sampling.h"
#include "tests/support/brute_force.h"
#include "tests/support/decision_table.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// How many instances of the decision have each robustness, with 0 for none.
std::map<int, int> bruteHistogram(const DecisionTable& table, int decision) {
    std::map<int, int> counts;
    for (const Instance& instance : table.instances()) {
        if (table.decision(instance) == decision) {
            ++counts[table.robustness(instance).value_or(0)];
        }
    }
    return counts;
}

Diagram bruteDiagram(const RandomCase& sample) {
    DiagramShape shape{featureStateCounts(sample.network, sample.classifier),
                       std::vector<int>(sample.classifier.features.size()),
                       decisionCount(sample.network, sample.classifier)};
    std::iota(shape.order.rbegin(), shape.order.rend(), 0);
    return diagramFromTable(shape, bruteDecisions(sample.network, sample.classifier));
}

/// P(x) of each instance of the decision.
std::map<Instance, double> bruteProbabilities(const RandomCase& sample, const Diagram& diagram, int decision) {
    std::map<Instance, double> probabilities;
    for (const Instance& instance : allInstances(diagram.shape().stateCounts)) {
        if (diagram.evaluate(instance) == decision) {
            const Evidence evidence = toEvidence(sample.network, sample.classifier, instance);
            probabilities[instance] = static_cast<double>(bruteProbability(sample.network, evidence));
        }
    }
    return probabilities;
}

/// Each instance must come up in proportion to its weight, within five standard deviations.
void checkFrequencies(const std::map<Instance, double>& weights, const std::function<Instance()>& draw) {
    constexpr int draws = 4000;
    std::map<Instance, int> counts;
    for (int drawn = 0; drawn < draws; ++drawn) {
        ++counts[draw()];
    }
    double total = 0;
    for (const auto& [instance, weight] : weights) {
        total += weight;
    }
    for (const auto& [instance, weight] : weights) {
        const double expected = draws * weight / total;
        CHECK(std::abs(counts[instance] - expected) < 5 * std::sqrt(expected) + 2);
    }
    CHECK(counts.size() == weights.size());
}

} // namespace

TEST_CASE("the histogram of robustness matches brute force") {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        const DecisionTable table(seed);
        const RobustnessHistogram histogram = robustnessHistogram(table.diagram());
        CHECK(histogram.samples == 0);
        for (int decision = 0; decision < table.diagram().decisionCount(); ++decision) {
            std::vector<Count> wanted(histogram.counts[decision].size());
            for (const auto& [robustness, count] : bruteHistogram(table, decision)) {
                wanted.at(robustness) = count;
            }
            CHECK(histogram.counts[decision] == wanted);
        }
    }
}

TEST_CASE("a histogram past its limit is sampled, says so, and comes close") {
    const Diagram diagram = votingDiagram(20, 9);
    const RobustnessHistogram exact = robustnessHistogram(diagram);
    const RobustnessHistogram sampled = robustnessHistogram(diagram, Control::none(), 10);
    CHECK(exact.counts[1][1] == Count(167960)); // 20 choose 9
    CHECK(sampled.samples > 0);
    for (int robustness = 1; robustness <= 4; ++robustness) {
        CHECK(sampled.counts[1][robustness].shareOf(exact.counts[1][robustness]) == doctest::Approx(1).epsilon(0.05));
    }
}

TEST_CASE("an instance of each robustness is found, however rare") {
    const Diagram diagram = votingDiagram(30, 15);
    Random random(1);
    for (const int robustness : {1, 3, 16}) {
        const Instance found = instanceWithRobustness(diagram, 1, robustness, random).value();
        CHECK(std::ranges::count(found, 1) == 14 + robustness);
    }
    CHECK_FALSE(instanceWithRobustness(diagram, 1, 17, random));
}

TEST_CASE("the most and the least robust instances match brute force, or say that they may not") {
    int unproven = 0;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        CAPTURE(seed);
        const DecisionTable table(seed);
        Random random(seed);
        const int decision = random.below(table.diagram().decisionCount());
        const std::map<int, int> counts = bruteHistogram(table, decision);
        for (const std::size_t steps : {usualRobustnessSteps, std::size_t{0}}) {
            const auto check = [&](const std::optional<Pick>& pick, bool most) {
                REQUIRE(pick.has_value() == !counts.empty());
                if (pick) {
                    const int wanted = most ? counts.rbegin()->first : counts.begin()->first;
                    CHECK(table.decision(pick->instance) == decision);
                    CHECK((pick->proven ? table.robustness(pick->instance).value_or(0) == wanted : steps == 0));
                    unproven += pick->proven ? 0 : 1;
                }
            };
            check(pickMostRobust(table.diagram(), decision, random, Control::none(), steps), true);
            check(pickLeastRobust(table.diagram(), decision, random, Control::none(), steps), false);
        }
    }
    CHECK(unproven > 0);
}

TEST_CASE("the most probable instance matches brute force, or says that it may not") {
    int unproven = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        const RandomCase sample = randomCase(seed);
        const Diagram diagram = bruteDiagram(sample);
        for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
            const std::map<Instance, double> probabilities = bruteProbabilities(sample, diagram, decision);
            for (const double seconds : {1e9, 0.0}) {
                const auto pick =
                    pickMostProbable(sample.network, sample.classifier, diagram, decision, Control::none(), seconds);
                REQUIRE(pick.has_value() == !probabilities.empty());
                if (pick) {
                    const double found = probabilities.at(pick->instance);
                    const auto isNoBetter = [&](const auto& other) { return other.second <= found * (1 + 1e-9); };
                    CHECK((pick->proven ? std::ranges::all_of(probabilities, isNoBetter) : seconds == 0));
                    unproven += pick->proven ? 0 : 1;
                }
            }
        }
    }
    CHECK(unproven > 0);
}

TEST_CASE("random picks follow their distributions") {
    const Network network = sketchNetwork("A[3]->C; B->C; C->D[3]; C->E; A->E", 3);
    const auto named = [&](const char* name) { return network.find(name).value(); };
    const RandomCase sample{network,
                            makeClassifier(network, {named("C")}, {named("A"), named("B"), named("D"), named("E")})};
    const Diagram diagram = bruteDiagram(sample);
    Random random(1);
    for (const int decision : {0, 1}) {
        std::map<Instance, double> weights = bruteProbabilities(sample, diagram, decision);
        REQUIRE(weights.size() > 3);
        checkFrequencies(weights, [&] {
            return pickFromNetwork(network, sample.classifier, diagram, decision, random).value().instance;
        });
        for (auto& [instance, weight] : weights) {
            weight = 1;
        }
        checkFrequencies(weights, [&] { return pickUniformly(diagram, decision, random).value().instance; });
    }
}

TEST_CASE("a decision that draws miss is reached by steering") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        const RandomCase sample = randomCase(seed);
        const auto& [network, classifier] = sample;
        const Diagram diagram = bruteDiagram(sample);
        Random random(seed);
        const int decision = diagram.evaluate(NetworkSampler(network, classifier).draw(random));
        REQUIRE(decision != impossible);
        const Pick pick = pickFromNetwork(network, classifier, diagram, decision, random, Control::none(), 0).value();
        CHECK_FALSE(pick.proven);
        CHECK(diagram.evaluate(pick.instance) == decision);
    }
}

TEST_CASE("the one instance of a decision is drawn from among 2^1200") {
    Random random(1);
    CHECK(pickUniformly(votingDiagram(1200, 1200), 1, random).value().instance == Instance(1200, 1));
}
