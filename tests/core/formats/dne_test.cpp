#include "tests/core/formats/samples.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::string withNode(const std::string& entries) {
    return edited(sample("lawn.dne"), "node Note {", "node Extra { " + entries + " }; node Note {");
}

Variable extra(const std::string& entries) {
    return networkOf(withNode(entries))[3];
}

} // namespace

TEST_CASE("DNE: unnamed states are named by interval, level or index") {
    using Names = std::vector<std::string>;
    CHECK(extra("discrete = FALSE; levels = (-INFINITY, 2, 2, 5); probs = (1, 0, 0);").states ==
          Names{"-inf to 2", "2", "2 to 5"});
    CHECK(extra("discrete = TRUE; levels = (7, 3); probs = (1, 0);").states == Names{"7", "3"});
    CHECK(extra("numstates = 2; probs = (1, 0);").states == Names{"0", "1"});
}

TEST_CASE("DNE: a function table names states, indices or numbers") {
    checkTable(extra("states = (a, b); parents = (Rain); functable = (b, #0, b);"), {0, 1, 1, 0, 0, 1});
    checkTable(extra("discrete = FALSE; levels = (0, 1, 2); parents = (Rain); functable = (0.5, 1, 2);"),
               {1, 0, 0, 1, 0, 1});
    checkRefused(withNode("states = (a, b); functable = (#2);"), "not a state");
}

TEST_CASE("DNE: a row's last probability may be left out, and a zero stays a zero") {
    CHECK(extra("numstates = 4; probs = (0.7, 0.2, 0.1);").table == std::vector{0.7, 0.2, 0.1, 0.0});
    checkRefused(withNode("numstates = 3; probs = (0.7, 0.7);"), "sums to 1.4");
}

TEST_CASE("DNE: levels may descend, and an interval still holds its lower end") {
    checkTable(extra("discrete = FALSE; levels = (20, 10, 0); parents = (Rain); functable = (5, 10, 20);"),
               {0, 1, 1, 0, 1, 0});
}

TEST_CASE("DNE: an empty title keeps its place") {
    using Names = std::vector<std::string>;
    CHECK(extra(R"(numstates = 3; statetitles = (, "b", "c"); probs = (1, 0, 0);)").states == Names{"0", "b", "c"});
    CHECK(extra(R"(numstates = 4; statetitles = ("a", "", "c", ); probs = (1, 0, 0, 0);)").states ==
          Names{"a", "1", "c", "3"});
}

TEST_CASE("DNE: an impossible row is uniform, with a warning") {
    for (const std::string table :
         {"probs = ((1, 0), (@imposs, @imposs));", "probs = (1, @imposs);", "functable = (a, @imposs);"}) {
        checkTable(extra("states = (a, b); parents = (Hose); " + table), {1, 0, 0.5, 0.5});
        checkHolds(warningsOf(withNode("states = (a, b); parents = (Hose); " + table)), "P(Extra | Hose=on)");
    }
    checkRefused(withNode("states = (a, b); probs = (1, @imposs);"), "@imposs");
}

TEST_CASE("DNE: the parentheses of a table need not balance") {
    checkTable(extra("numstates = 2; parents = (Hose); probs = (1, 0)), (0, 1)));"), {1, 0, 0, 1});
}

TEST_CASE("DNE: a node with a mistyped keyword is never dropped") {
    CHECK(networkOf(edited(sample("lawn.dne"), "node Grass", "Node Grass")).size() == 3);
    checkRefused(edited(sample("lawn.dne"), "node Grass", "nod Grass"), "file:5:1: This block holds a table");
}

TEST_CASE("DNE: other kinds of model are named") {
    checkRefused(withNode("kind = DECISION;"), "influence diagram");
    checkRefused(withNode("kind = DISCONNECTED;"), "fragment");
    checkRefused(withNode("delays = ((1));"), "dynamic");
    checkRefused(withNode("discrete = FALSE;"), "continuous nodes");
    checkRefused(withNode("numstates = 2; equation = \"Extra () = 1\";"), "only by an expression");
    checkRefused(withNode("numstates = 2;"), "no probability table");
}
