#include "tests/core/formats/samples.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("UAI: variables are numbered, and tables come in any order") {
    const Network network = networkOf(sample("lawn.uai"));
    REQUIRE(network.size() == 3);
    CHECK(network[2].name == "x2");
    CHECK(network[0].states == std::vector<std::string>{"0", "1", "2"});
    for (int variable = 0; variable < 3; ++variable) {
        CHECK(network[variable].parents == lawn()[variable].parents);
        CHECK(network[variable].table == lawn()[variable].table);
    }
    CHECK(warningsOf(sample("lawn.uai")).empty());
    checkHolds(warningsOf(sample("lawn.uai") + "1 2 3"), "after the last table");
}

TEST_CASE("UAI: comments put the order in doubt, and the user may choose the other") {
    const std::string text = edited(sample("lawn.uai"), "3 0 1 2", "3 0 1 2 # Grass");
    const LoadedProject standard = parseProject(text, "file");
    CHECK(standard.uaiOrderInDoubt);
    checkHolds(linesOf(standard.warnings), "aGrUM");
    CHECK(standard.project.network[2].table == lawn()[2].table);

    const LoadedProject other = parseProject(text, "file", {.uaiFirstParentFastest = true});
    CHECK(other.warnings.empty());
    checkTable(other.project.network[2], {1, 0, 0.2, 0.8, 0.3, 0.7, 0.1, 0.9, 0.4, 0.6, 0.05, 0.95});
    CHECK(warningsOf("BAYES # no variable has two parents\n 1 2 1 1 0 2 0.5 0.5").empty());
}

TEST_CASE("UAI: what is not a Bayesian network is refused") {
    const std::string text = sample("lawn.uai");
    checkRefused(edited(text, "BAYES", "MARKOV"), "Markov network");
    checkRefused(edited(text, "BAYES", "V-CREDAL"), "of the kind V-CREDAL");
    checkRefused(edited(text, "3 0 1 2", "3 2 0 1"), "Several tables end in the variable x1");
    checkRefused(edited(text, "3 0 1 2", "3 0 9 2"), "\"x9\" is not declared");
    checkRefused(edited(text, "0.4 0.6", "0 0"), "file:11:1: P(x2 | x0=1, x1=0) sums to 0");
    checkRefused(edited(text, "3 2 2", "3 0 2"), "no states");
}
