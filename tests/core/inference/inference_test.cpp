#include "core/base/error.h"
#include "core/inference/case_classifier.h"
#include "tests/support/brute_force.h"
#include "tests/support/evidence.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

doctest::Approx about(long double value) {
    return doctest::Approx(static_cast<double>(value)).epsilon(1e-11);
}

std::vector<int> firstVariables(int count) {
    std::vector<int> variables(count);
    std::iota(variables.begin(), variables.end(), 0);
    return variables;
}

long double bruteJoint(const Network& network, const std::vector<int>& targets, std::size_t index, Evidence evidence) {
    const std::vector<int> states = jointStates(network, targets, index);
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (evidence[targets[i]] != unobserved && evidence[targets[i]] != states[i]) {
            return 0;
        }
        evidence[targets[i]] = states[i];
    }
    return bruteProbability(network, evidence);
}

int addVariable(Network& network, std::vector<int> parents, std::vector<double> table) {
    network.variables.push_back({.name = "v" + std::to_string(network.size()),
                                 .states = {"no", "yes"},
                                 .parents = std::move(parents),
                                 .table = std::move(table)});
    return network.size() - 1;
}

/// Each pair of roots has a child, so that the roots end up in one factor unless the children are pruned.
Network pairedRoots(int roots) {
    Network network;
    for (int root = 0; root < roots; ++root) {
        addVariable(network, {}, {0.5, 0.5});
    }
    for (int a = 0; a < roots; ++a) {
        for (int b = 0; b < a; ++b) {
            addVariable(network, {a, b}, {0.9, 0.1, 0.8, 0.2, 0.7, 0.3, 0.2, 0.8});
        }
    }
    return network;
}

} // namespace

TEST_CASE("joint and single posteriors agree with enumeration") {
    int impossibleCases = 0;
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Network network = randomNetwork(random, {.variables = 7, .zeroShare = seed % 2 == 0 ? 0.3 : 0});
        const Evidence evidence = randomEvidence(random, network, 0.35);
        const long double total = bruteProbability(network, evidence);
        std::vector<int> targets(random.below(4));
        for (int& target : targets) {
            target = random.below(network.size());
        }

        const JointPosterior joint = jointPosterior(network, targets, evidence);
        CHECK(std::exp(joint.logEvidence) == about(total));
        REQUIRE(joint.probabilities.size() == jointStateCount(network, targets));
        for (std::size_t i = 0; i < joint.probabilities.size(); ++i) {
            CHECK(joint.probabilities[i] == about(total > 0 ? bruteJoint(network, targets, i, evidence) / total : 0));
        }

        const auto singles = posteriors(network, targets, evidence);
        REQUIRE(singles.has_value() == (total > 0));
        impossibleCases += singles ? 0 : 1;
        for (std::size_t i = 0; singles && i < targets.size(); ++i) {
            for (int state = 0; state < network[targets[i]].stateCount(); ++state) {
                CHECK((*singles)[i][state] == about(bruteJoint(network, {targets[i]}, state, evidence) / total));
            }
        }
    }
    CHECK(impossibleCases > 5);
}

TEST_CASE("a derivative is what an entry adds between 0 and 1, at zeros too") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Network network = randomNetwork(random, {.variables = 5, .zeroShare = 0.3});
        const Evidence evidence = randomEvidence(random, network, 0.4);
        const std::vector<int> targets{random.below(network.size())};
        const PreparedQuery query(network, targets, evidence, Control::none(), firstVariables(network.size()));
        const TableDerivatives derivatives = Derivatives(query, evidence).of(std::array<std::size_t, 1>{1});
        for (int variable = 0; variable < network.size(); ++variable) {
            for (std::size_t i = 0; i < network[variable].table.size(); ++i) {
                double& entry = network[variable].table[i];
                const double original = std::exchange(entry, 1);
                const long double atOne = bruteJoint(network, targets, 1, evidence);
                entry = 0;
                CHECK(derivatives[variable][i].toDouble() == about(atOne - bruteJoint(network, targets, 1, evidence)));
                entry = original;
            }
        }
    }
}

TEST_CASE("one case classifier decides every instance as enumeration does, between partial cases") {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto [network, classifier] = randomCase(seed);
        CaseClassifier cases(network, classifier);
        std::vector<int> decisions;
        for (const Instance& instance : allInstances(featureStateCounts(network, classifier))) {
            decisions.push_back(cases.classify(toEvidence(network, classifier, instance)).decision);
            const Evidence partial = randomEvidence(random, network, 0.3);
            CHECK(cases.classify(partial).posteriors == classify(network, classifier, partial).posteriors);
        }
        CHECK(decisions == bruteDecisions(network, classifier));
    }
}

TEST_CASE("thousands of unlikely observations that cancel out leave the prior") {
    Network network;
    addVariable(network, {}, {0.3, 0.7});
    constexpr int half = 2000;
    for (int i = 0; i < 2 * half; ++i) {
        addVariable(network, {0}, i < half ? std::vector{1.0, 1e-300, 0.5, 0.5} : std::vector{0.5, 0.5, 1.0, 1e-300});
    }
    Evidence evidence(network.size(), 1);
    evidence[0] = unobserved;
    const JointPosterior joint = jointPosterior(network, std::array{0}, evidence);
    CHECK(joint.probabilities[1] == about(0.7));
    CHECK(joint.logEvidence == about(half * std::log(0.5e-300)));
    CHECK(posteriors(network, firstVariables(network.size()), evidence)->front()[0] == about(0.3));

    std::fill(evidence.begin() + 1 + half, evidence.end(), unobserved);
    CHECK(jointPosterior(network, std::array{0}, evidence).probabilities[0] > 0);
    network[0].table = {1, 0};
    CHECK(posteriors(network, firstVariables(network.size()), evidence)->back()[1] == about(0.5));
}

TEST_CASE("sixteen targets have a joint posterior") {
    const auto [network, classifier] = naiveFamily(16);
    const JointPosterior joint = jointPosterior(network, classifier.features, Evidence(network.size(), unobserved));
    const std::size_t index = 0xbeef;
    const Evidence instance = toEvidence(network, classifier, jointStates(network, classifier.features, index));
    CHECK(joint.probabilities[index] / bruteProbability(network, instance) == about(1));
}

TEST_CASE("a network too wide as a whole answers target by target") {
    const Network network = pairedRoots(50);
    const auto all = posteriors(network, firstVariables(network.size()), Evidence(network.size(), unobserved));
    CHECK(all->back()[1] == about(0.35));
}

TEST_CASE("limits and cancelling stop inference") {
    for (const int roots : {28, 60}) {
        const Network network = pairedRoots(roots);
        Evidence evidence(network.size(), 1);
        std::fill_n(evidence.begin(), roots, unobserved);
        Control control;
        control.setMemoryLimit(500'000'000);
        CHECK_THROWS_AS(jointPosterior(network, std::array{0}, evidence, control), LimitError);
        CHECK_THROWS_AS(posteriors(network, std::array{0, 1}, evidence, control), LimitError);
        control.cancel();
        CHECK_THROWS_AS(jointPosterior(network, std::array{0}, evidence, control), Cancelled);
    }
}
