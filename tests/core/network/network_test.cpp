#include "core/base/error.h"
#include "core/network/graph.h"
#include "core/network/names.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <array>
#include <cmath>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;
using doctest::Contains;

TEST_CASE("validation names the fault") {
    Network network = sketchNetwork("A->B->C->D");
    CHECK_NOTHROW(validate(network));
    SUBCASE("a row that is off") {
        network[1].table[2] += 0.1;
        CHECK_NOTHROW(validateStructure(network));
        CHECK_THROWS_WITH_AS(validate(network), Contains("P(B | A = s1)"), InputError);
    }
    SUBCASE("a cycle, and not what hangs below it") {
        network[0].parents = {3};
        network[0].table = network[1].table;
        network[1].parents = {3};
        network[2].parents = {2};
        CHECK_THROWS_WITH_AS(validate(network), Contains("cycle through C"), InputError);
    }
    SUBCASE("a repeated name") {
        network[3].name = "A";
        CHECK_THROWS_WITH_AS(validate(network), Contains("named \"A\""), InputError);
    }
}

TEST_CASE("an unknown name gets the nearest match and the allowed ones") {
    const Network network = sketchNetwork("Smoker->Cancer[3]");
    CHECK(parseObservation(network, "Cancer=s2") == Observation{1, 2});
    CHECK_THROWS_WITH(variableNamed(network, "cancr"), Contains("mean \"Cancer\"? The variables are: Smoker, Cancer"));
    CHECK_THROWS_WITH(parseObservation(network, "Cancer=S1"), Contains("mean \"s1\"? Its states are: s0, s1, s2"));
}

TEST_CASE("repeated labels get the variable's name") {
    Network network = sketchNetwork("A->B->C->D");
    network[0].label = network[1].label = "Status";
    network[2].label = "Paper";
    CHECK(displayNames(network) == std::vector<std::string>{"Status (A)", "Status (B)", "Paper", "D"});
}

TEST_CASE("a directed path is a shortest one") {
    const Network network = sketchNetwork("A->B->C->D; B->D");
    CHECK(directedPath(network, 0, 3) == std::vector{0, 1, 3});
    CHECK(directedPath(network, 3, 0).empty());
}

TEST_CASE("d-separation is independence under generic tables") {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Network network = randomNetwork(random, {.variables = 6, .mostParents = 2, .mostStates = 2});
        VariableSet observed(network.size());
        Evidence evidence(network.size(), unobserved);
        for (int variable = 1; variable < network.size(); ++variable) {
            observed[variable] = random.chance(0.4);
            evidence[variable] = observed[variable] ? 0 : unobserved;
        }
        const VariableSet connected = connectedTo(network, std::array{0}, observed);
        for (int variable = 1; variable < network.size(); ++variable) {
            const auto posterior = [&](int state) {
                Evidence more = evidence;
                more[variable] = state;
                const long double given = bruteProbability(network, more);
                more[0] = 0;
                return bruteProbability(network, more) / given;
            };
            CHECK(connected[variable] == (std::abs(posterior(0) - posterior(1)) > 1e-13));
        }
    }
}

TEST_CASE("a tie is positive, or goes to the first class") {
    const Network network = sketchNetwork("C[3]->X; D->X");
    Classifier classifier = makeClassifier(network, {0}, {1});
    CHECK(decide(network, classifier, std::array{0.1, 0.3, 0.1 + 0.2}) == 1);
    CHECK(decide(network, classifier, std::array{0.0, 0.0, 0.0}) == impossible);
    classifier = {{0}, {1}, Rule::Threshold, 0.5, 0};
    CHECK(decisionNames(network, classifier) == std::vector<std::string>{"not s0", "s0"});
    CHECK(decide(network, classifier, std::array{0.3, 0.1, 0.2}) == 1);
    CHECK(decide(network, classifier, std::array{0.3, 0.1, 0.2000001}) == 0);
    CHECK(decisionNames(network, makeClassifier(network, {2, 0}, {}))[1] == "s0,s1");
}
