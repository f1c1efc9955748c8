#include "core/base/error.h"
#include "core/explain/verify/comparison.h"
#include "core/explain/verify/flow.h"
#include "core/explain/verify/rule_text.h"
#include "core/explain/verify/rules.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <map>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;
using doctest::Approx;

namespace {

/// A classifier by brute force, with its diagram in a random order.
struct Solved {
    Network network;
    Classifier classifier;
    std::vector<Instance> instances;
    std::vector<int> decisions;
    Diagram diagram;

    Solved(const RandomCase& problem, Random& random)
        : network(problem.network), classifier(problem.classifier),
          instances(allInstances(featureStateCounts(network, classifier))),
          decisions(bruteDecisions(network, classifier)) {
        DiagramShape shape{featureStateCounts(network, classifier), classifier.features,
                           decisionCount(network, classifier)};
        std::iota(shape.order.begin(), shape.order.end(), 0);
        random.shuffle(shape.order);
        diagram = diagramFromTable(shape, decisions);
    }

    CompiledClassifier compiled() const { return {network, classifier, diagram}; }
    double probability(std::size_t index) const {
        return static_cast<double>(bruteProbability(network, toEvidence(network, classifier, instances[index])));
    }
    std::vector<double> probabilities() const {
        std::vector<double> sums(diagram.decisionCount());
        for (std::size_t index = 0; index < instances.size(); ++index) {
            if (decisions[index] != impossible) {
                sums[decisions[index]] += probability(index);
            }
        }
        return sums;
    }
};

/// With the states of one variable in the opposite order, and the same distribution.
Network reverseStates(Network network, int reversed) {
    const Network original = network;
    std::ranges::reverse(network[reversed].states);
    for (int variable = 0; variable < network.size(); ++variable) {
        std::vector<int> family = network[variable].parents;
        family.push_back(variable);
        for (std::size_t entry = 0; entry < network[variable].table.size(); ++entry) {
            const std::vector<int> own = jointStates(network, family, entry);
            std::vector<int> states(network.size());
            for (std::size_t at = 0; at < family.size(); ++at) {
                states[family[at]] = family[at] == reversed ? network[reversed].stateCount() - 1 - own[at] : own[at];
            }
            network[variable].table[entry] = original[variable].table[jointIndex(network, family, states)];
        }
    }
    return network;
}

} // namespace

TEST_CASE("the probability of each decision is exact, or within its margin when sampled") {
    int estimates = 0;
    int misses = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Solved solved(randomCase(seed), random);
        const std::vector<double> expected = solved.probabilities();
        const auto exact = decisionProbabilities(solved.network, solved.classifier, solved.diagram);
        const auto sampled = decisionProbabilities(solved.network, solved.classifier, solved.diagram, {-1, 2000});
        for (std::size_t decision = 0; decision < expected.size(); ++decision) {
            CHECK(exact[decision].value == Approx(expected[decision]).epsilon(1e-12));
            CHECK(exact[decision].margin() == 0);
            if (sampled[decision].samples > 0) {
                CHECK(sampled[decision].margin() < 0.025);
                ++estimates;
                misses += std::abs(sampled[decision].value - expected[decision]) > sampled[decision].margin() ? 1 : 0;
            }
        }
    }
    CHECK(estimates > 200);
    CHECK(misses < estimates / 10);
}

TEST_CASE("a joint table takes over where too many variables link the features") {
    std::string sketch = "C->X; C->Y";
    for (int chain = 0; chain < 20; ++chain) {
        sketch += "; H" + std::to_string(chain) + "->H" + std::to_string(chain + 1);
    }
    const Network network = sketchNetwork(sketch + "; H20->X");
    const int x = *network.find("X");
    const Classifier classifier = makeClassifier(network, {*network.find("C")}, {x, *network.find("Y")});
    const Diagram copyOfX = diagramFromTable({{2, 2}, {1, 0}, 2}, {0, 0, 1, 1});
    REQUIRE(!flowToSinks(network, classifier, copyOfX, 1e9, Control::none()));

    double last = network[*network.find("H0")].table[1];
    for (int chain = 1; chain <= 20; ++chain) {
        const std::vector<double>& table = network[*network.find("H" + std::to_string(chain))].table;
        last = (1 - last) * table[1] + last * table[3];
    }
    const std::vector<double>& prior = network[*network.find("C")].table;
    const auto given = [&](int c) {
        return (1 - last) * network[x].row(2 * c)[1] + last * network[x].row(2 * c + 1)[1];
    };
    const Probability found = decisionProbabilities(network, classifier, copyOfX)[1];
    CHECK(found.samples == 0);
    CHECK(found.value == Approx(prior[0] * given(0) + prior[1] * given(1)).epsilon(1e-12));
}

TEST_CASE("rules agree with brute force, and survive being written and read") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Solved solved(randomCase(seed), random);
        const auto& [network, classifier, instances, decisions, diagram] = solved;
        IfThenRule rule;
        for (const int variable : classifier.features) {
            const bool mentioned = random.chance(0.6);
            for (int state = 0; mentioned && state < network[variable].stateCount(); ++state) {
                if (random.chance(0.5)) {
                    rule.conditions.push_back({variable, state});
                }
            }
        }
        const int concluded = random.below(diagram.decisionCount());
        const bool negated = random.chance(0.5);
        setConclusion(rule, network, classifier, concluded, negated);
        CHECK(parseRule(network, classifier, ruleText(network, rule)) == rule);

        const auto meets = [&](const Instance& instance) {
            const Evidence states = toEvidence(solved.network, solved.classifier, instance);
            return std::ranges::all_of(rule.conditions, [&](const Observation& condition) {
                return std::ranges::count(rule.conditions, Observation{condition.variable, states[condition.variable]});
            });
        };
        std::uint64_t covered = 0;
        std::vector<Instance> exceptions;
        for (std::size_t index = 0; index < instances.size(); ++index) {
            if (decisions[index] != impossible && meets(instances[index])) {
                ++covered;
                if ((decisions[index] == concluded) == negated) {
                    exceptions.push_back(instances[index]);
                }
            }
        }
        const RuleVerdict verdict = checkRule(network, classifier, diagram, rule);
        CHECK(verdict.covered == Count(covered));
        CHECK(verdict.exceptions == Count(exceptions.size()));
        CHECK(verdict.holds() == exceptions.empty());
        CHECK((verdict.holds() || std::ranges::count(exceptions, *verdict.counterexample) == 1));
    }
}

TEST_CASE("rules are read with awkward names, and refused with a cause") {
    Network network = sketchNetwork("C[3]->A[3]; C->B; C->H");
    network[1].states = {"R&D", ">=7.5", "a|b"};
    const Classifier classifier = makeClassifier(network, {0}, {1, 2});
    const auto parse = [&](const char* text) { return parseRule(network, classifier, text); };
    CHECK(parse("A=R&D & B=s1 -> s2") == IfThenRule{{{1, 0}, {2, 1}}, {{0, 2}}, false});
    CHECK(parse("A=R&D|>=7.5&B!=s1->C!=s0") == IfThenRule{{{1, 0}, {1, 1}, {2, 0}}, {{0, 0}}, true});
    CHECK(parse("A = a|b -> not s1") == IfThenRule{{{1, 2}}, {{0, 1}}, true});
    CHECK(parse("-> s1").conditions.empty());
    for (const char* bad : {"B=s1", "B -> s1", "H=s0 -> s1", "B=s7 -> s1", "B=s0 -> s9", "B=s0 -> A=a|b", "B=s0 ->",
                            "B=s0 & B=s1 -> s0", "B!=s0|s1 -> s0", "B=s0 -> C=s0|s1"}) {
        CAPTURE(bad);
        CHECK_THROWS_AS(parse(bad), InputError);
    }
}

TEST_CASE("a comparison agrees with brute force") {
    int differing = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        RandomCase problem = randomCase(seed);
        const Solved present(problem, random);
        problem.classifier.threshold = random.uniform();
        std::ranges::reverse(problem.network[problem.classifier.features.front()].table);
        const Solved other(problem, random);

        std::map<std::pair<int, int>, std::pair<std::uint64_t, double>> expected;
        for (std::size_t index = 0; index < present.instances.size(); ++index) {
            if (present.decisions[index] != other.decisions[index]) {
                auto& [count, probability] = expected[{other.decisions[index], present.decisions[index]}];
                ++count;
                probability += present.probability(index);
            }
        }
        const Comparison comparison = compareClassifiers(present.compiled(), other.compiled());
        REQUIRE(comparison.changes.size() == expected.size());
        std::uint64_t changed = 0;
        double total = 0;
        for (const DecisionChange& change : comparison.changes) {
            const auto [count, probability] = expected.at({change.otherDecision, change.decision});
            CHECK(change.instances == Count(count));
            CHECK(change.probability.value == Approx(probability).epsilon(1e-12));
            CHECK(present.diagram.evaluate(change.example) == change.decision);
            CHECK(other.diagram.evaluate(change.example) == change.otherDecision);
            changed += count;
            total += probability;
        }
        CHECK(comparison.changed == Count(changed));
        CHECK(comparison.probability.value == Approx(total));
        differing += comparison.same() ? 0 : 1;
    }
    CHECK(differing > 30);
}

TEST_CASE("a comparison matches features, states and decisions by name") {
    Random random(1);
    const Network network = sketchNetwork("C[3]->A[3]; C->B[4]; C->D; A->D", 5);
    const Solved present({network, makeClassifier(network, {0}, {1, 2, 3})}, random);
    Network shuffled = reverseStates(reverseStates(network, 0), 2);
    shuffled[1].states[1] = "renamed";
    const Classifier reordered = makeClassifier(network, {0}, {3, 1, 2});
    REQUIRE(bruteDecisions(shuffled, reordered) != present.decisions);
    CHECK(compareClassifiers(present.compiled(), Solved({shuffled, reordered}, random).compiled()).same());
    CHECK(compareClassifiers(present.compiled(), shuffled, reordered).same());

    CHECK_THROWS_AS(compareClassifiers(present.compiled(), network, makeClassifier(network, {0}, {1, 2})), InputError);
    CHECK_THROWS_AS(compareClassifiers(present.compiled(), sketchNetwork("C[3]->A; C->B[4]; C->D"), reordered),
                    InputError);
}

TEST_CASE("a comparison matches decisions by their class states, not by their names or places") {
    Random random(1);
    const Network network = sketchNetwork("C->A[3]; D->A; C->B[4]; D->E[3]", 5);
    const auto named = [&](const char* name) { return network.find(name).value(); };
    const std::vector features{named("A"), named("B"), named("E")};
    const Solved joint({network, makeClassifier(network, {named("C"), named("D")}, features)}, random);
    const Solved swapped({network, makeClassifier(network, {named("D"), named("C")}, features)}, random);
    REQUIRE(joint.decisions != swapped.decisions);
    CHECK(compareClassifiers(joint.compiled(), swapped.compiled()).same());

    // A threshold of 0 always decides for the positive state.
    const auto always = [&](const Network& source, int state) {
        return Solved({source, {{named("A")}, {named("B")}, Rule::Threshold, 0, state}}, random);
    };
    CHECK(compareClassifiers(always(network, 0).compiled(), always(network, 2).compiled()).changed == Count(4));
    Network renamed = reverseStates(network, named("A"));
    renamed[named("A")].states[2] = "renamed";
    CHECK(compareClassifiers(always(network, 0).compiled(), always(renamed, 2).compiled()).same());
}
