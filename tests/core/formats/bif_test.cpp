#include "tests/core/formats/samples.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Names = std::vector<std::string>;

std::string changed(std::string_view from, std::string_view to) {
    return edited(sample("lawn.bif"), from, to);
}

/// Two states as a list has them, and again as keys, the second first.
void checkStates(const std::string& list, const Names& states) {
    const Network network = networkOf("variable A { type discrete [2] {" + list + "}; }\n" +
                                      "variable B { type discrete [2] {y, n}; } probability (A) { table 1, 0; }\n" +
                                      "probability (B | A) { (" + states[1] + ") 0, 1; ( " + states[0] + " ) 1, 0; }");
    CHECK(network[0].states == states);
    CHECK(network[1].table == std::vector<double>{1, 0, 0, 1});
}

} // namespace

TEST_CASE("BIF: a table with parents has the child slowest, and needs no bar or commas") {
    const std::string text = sample("lawn.bif");
    CHECK(networkOf(text.substr(0, text.find("probability ( Grass")) +
                    R"(probability ("Grass" "Rain" "Hose") { table 1 .3 .4 .2 .1 .05 0 .7 .6 .8 .9 .95; })") == lawn());
}

TEST_CASE("BIF: keyed rows override the default wherever it stands") {
    CHECK(networkOf(changed("(heavy, off) 0.1", "default 0.1")) == lawn());
}

TEST_CASE("BIF: tables may precede variables, and the network block may wrap the file") {
    const std::string text = sample("lawn.bif");
    const std::size_t tables = text.find("probability");
    CHECK(networkOf(text.substr(tables) + text.substr(0, tables)) == lawn());
    CHECK(networkOf(changed("{\n}", "{") + "}") == lawn());
}

TEST_CASE("BIF: unquoted names may hold nearly anything") {
    checkStates("<5, >=7.5", {"<5", ">=7.5"});
    checkStates("Asy/Patch /* or */ 12+", {"Asy/Patch", "12+"});
    checkStates("very low, very", {"very low", "very"});
    checkStates("(-inf, 1.5], (1.5, inf)", {"(-inf, 1.5]", "(1.5, inf)"});
    checkStates("[0,1) [1,2]", {"[0,1)", "[1,2]"});
    checkStates("[0;1[, [1;2]", {"[0;1[", "[1;2]"});
    checkStates("[0, 1[, [1, 2[", {"[0, 1[", "[1, 2["});
    checkStates(":(, a (b)", {":(", "a (b)"});
    checkStates("雨, 5\"", {"雨", "5\""});
    const Network network =
        networkOf("variable length (cm) { type discrete [1] {a}; }\n"
                  "variable length { type discrete [1] {a}; }\n"
                  "probability (length (cm) | length) { (a) 1; } probability (length) { table 1; }");
    CHECK(network[0].name == "length (cm)");
    CHECK(network[0].parents == std::vector{1});
}

TEST_CASE("BIF: a no-break space is a blank") {
    CHECK(networkOf(changed("  type discrete", "\u00A0type\u00A0discrete")) == lawn());
    checkStates("a\u00A0b, c", {"a\u00A0b", "c"});
}

TEST_CASE("BIF: properties are free text") {
    for (const char* property : {"property url = http://example.org/a;", "property no = \"semicolon\"\n",
                                 "property a = \"b; }\" (c);", "property two\n lines;", "property set = {1, 2};"}) {
        CHECK(networkOf(changed("type discrete [ 2 ]", property + std::string(" type discrete [ 2 ]"))) == lawn());
    }
}

TEST_CASE("BIF: rounded rows are rescaled, and exact ones are not touched") {
    checkTable(networkOf(changed("0.5, 0.3, 0.2", "0.33, 0.33, 0.33"))[0], {1.0 / 3, 1.0 / 3, 1.0 / 3});
    checkHolds(warningsOf(changed("0.5, 0.3, 0.2", "0.33, 0.33, 0.33")), "P(Rain), which summed to 0.99");
    static_assert(0.7 + 0.2 + 0.1 != 1);
    CHECK(networkOf(changed("0.5, 0.3, 0.2", "0.7, 0.2, 0.1"))[0].table == std::vector{0.7, 0.2, 0.1});
}

TEST_CASE("BIF: errors give their place and cause") {
    checkRefused(changed("0.4, 0.6", "0.4, 0.58"), "file:25:3: P(Grass | Rain=light, Hose=off) sums to 0.98");
    checkRefused(changed("0.4, 0.6", "0, 0"), "sums to 0 ");
    checkRefused(changed("0.4, 0.6", "-0.4, 1.4"), "negative");
    checkRefused(changed("0.4, 0.6", "0.4, inf"), "sums to inf");
    checkRefused(changed("0.4, 0.6", "0.4, nan"), "25:21: Expected a number but found \"nan\"");
    checkRefused(changed("0.4, 0.6", "0,4, 0,6"), "4 instead of 2");
    checkRefused(changed("0.4, 0.6;", "0.4, 0.6"), "Expected \";\"");
    checkRefused(changed("(light, off) 0.4, 0.6;", ""), "no row for P(Grass | Rain=light, Hose=off)");
    checkRefused(changed("(light, off)", "(none, off)"), "given twice");
    checkRefused(changed("(light, off)", "(drizzle, off)"), "whose states are: none, light, heavy");
    checkRefused(changed("| Rain", "| Snow"), "\"Snow\" is not declared");
    checkRefused(changed("| Rain", "| Hose"), "listed twice");
    checkRefused(changed("( Hose )", "( Hose | Grass )"), "cycle");
    checkRefused(changed("( Hose )", "( Rain )"), "second table");
    checkRefused(changed("variable Hose", "variable Rain"), "declared twice");
    checkRefused(changed("off, on", "on, on"), "the state \"on\" twice");
    checkRefused(changed("[ 3 ]", "[ 4 ]"), "given as 4, but its list has 3");
    checkRefused(changed("0.2;\n}", "0.2;"), "file:17:13: This table is not closed");
    checkRefused(changed("default 0.75", "property function max; default 0.75"), "noisy-MAX");
    checkRefused(changed("discrete [ 3 ]", "continuous"), "continuous nodes");
}
