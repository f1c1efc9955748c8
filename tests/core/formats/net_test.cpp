#include "tests/core/formats/samples.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Names = std::vector<std::string>;

std::string changed(std::string_view from, std::string_view to) {
    return edited(sample("lawn.net"), from, to);
}

} // namespace

TEST_CASE("NET: rows may be counts") {
    checkTable(networkOf(changed("0.75 0.25", "30 10"))[1], {0.75, 0.25});
    checkRefused(changed("0.75 0.25", "0 0"), "P(Hose) sums to 0");
    checkRefused(changed("0.75 0.25", "1e308 1e308"), "P(Hose) sums to inf");
}

TEST_CASE("NET: a class may wrap a plain network") {
    CHECK(networkOf(edited(changed("net\n{", "class lawn { inputs = ();"), "\n}", "") + "}") == lawn());
}

TEST_CASE("NET: states without labels are named by their subtype") {
    const auto statesOf = [](const char* attributes) {
        return networkOf(changed("states = (off on);", attributes))[1].states;
    };
    CHECK(statesOf("subtype = boolean;") == Names{"false", "true"});
    CHECK(statesOf(R"(states = ("" ""); subtype = number; state_values = (2 4.5);)") == Names{"2", "4.5"});
    CHECK(statesOf(R"(states = ("" "");)") == Names{"0", "1"});
    CHECK(statesOf(R"(states = ("a" "a");)") == Names{"a", "a_2"});
    const char* intervals = R"(states = ("low" ""); subtype = interval; state_values = (0 3 infinity);)";
    CHECK(statesOf(intervals) == Names{"low", "3 to inf"});
    CHECK(parseProject(changed("states = (off on);", intervals), "file").project.intervals ==
          std::vector<Intervals>{{1, {3}}});
}

TEST_CASE("NET: an empty table is uniform, and an expression is not") {
    const std::string empty = changed("data = (0.75 0.25);", "model_data = ( );");
    checkTable(networkOf(empty)[1], {0.5, 0.5});
    checkHolds(warningsOf(empty), "taken as uniform");
    checkRefused(changed("data = (0.75 0.25);", "model_data = (if (1 == 1, 0, 1));"), "only by an expression");
    CHECK(networkOf(changed("experience = (4);", "model_data = (Distribution (3, 1));")) == lawn());
}

TEST_CASE("NET: comments that contradict the order of the rows give a warning") {
    const std::string text = changed("% Rain=none Hose=on", "% Rain=light Hose=off");
    CHECK(networkOf(text) == lawn());
    checkHolds(warningsOf(text), "another order");
}

TEST_CASE("NET: the y of UnBBayes grows downwards already") {
    CHECK(networkOf(changed("HR_Note", "UnBBayes_Color_Probabilistic_Description"))[0].position == Position{100, 150});
}

TEST_CASE("NET: other kinds of model are named") {
    checkRefused(changed("discrete node", "decision"), "influence diagram");
    checkRefused(changed("discrete node", "utility"), "influence diagram");
    checkRefused(changed("discrete node", "continuous node"), "continuous nodes");
    checkRefused(changed("discrete node", "discrete function"), "function nodes");
    checkRefused(changed("discrete node", "temporal T :"), "dynamic");
    checkRefused(changed("discrete node", "instance I :"), "object-oriented");
}

TEST_CASE("NET: mistakes are located") {
    checkRefused(changed("label = \"Hose\";", "label = \"Hose\""), "file:14:13: The value of \"label\" does not end");
    checkRefused(changed("(0.2 0.8)", ""), "10 instead of 12");
    checkRefused(changed("potential (Rain) { data = (0.5 0.3 0.2); }", ""), "\"Rain\" has no probability table");
}
