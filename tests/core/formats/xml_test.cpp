#include "tests/core/formats/samples.h"

#include <algorithm>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::string withNode(const std::string& element) {
    return edited(sample("lawn.xdsl"), "</nodes>", element + "</nodes>");
}

std::string noisyMax(const std::string& strengths) {
    return withNode(R"(<noisymax id="Mud"><state id="deep"/><state id="some"/><state id="no"/>
        <parents>Rain Hose</parents><strengths>)" +
                    strengths + R"(</strengths>
        <parameters>0.5 0.3 0.2  0.1 0.6 0.3  0 0 1  0.25 0.35 0.4  0 0 1  0 0.1 0.9</parameters></noisymax>)");
}

} // namespace

TEST_CASE("XMLBIF: Weka's quotes, entities and CDATA") {
    const auto firstState = [](const char* text) {
        return networkOf(edited(sample("lawn.xmlbif"), "none", text))[0].states[0];
    };
    CHECK(firstState(R"(&apos;\&apos;(-inf-5.5]\&apos;&apos;)") == "(-inf-5.5]");
    CHECK(firstState("\n &lt;5 &amp; &#233;<![CDATA[<b>]]> ") == "<5 & é<b>");
}

TEST_CASE("XMLBIF: an entity of the DTD is never expanded") {
    const std::string text = edited(sample("lawn.xmlbif"), "<!ELEMENT", "<!ENTITY e SYSTEM \"lawn.bif\"> <!ELEMENT");
    CHECK(networkOf(edited(text, "none", "&e;"))[0].states[0] == "&e;");
}

TEST_CASE("XMLBIF: refusals") {
    const std::string text = sample("lawn.xmlbif");
    checkRefused(edited(text, "nature", "decision"), "influence diagram");
    checkRefused(edited(text, "</NAME>", "</NAMES>"), "file:5:");
    checkRefused(edited(text, "0.75 0.25", "0.75"), "1 instead of 2");
    checkRefused(edited(text, "<TABLE>0.75 0.25</TABLE>", ""), "no probability table");
    checkRefused(edited(sample("lawn-0.2.xml"), "<VALUE>off</VALUE><TABLE>", "<TABLE>"), "a state for each parent");
}

TEST_CASE("XDSL: a deterministic node lists a state for each row") {
    const std::string node = R"(<deterministic id="D"><state id="a"/><state id="b"/><parents>Hose Rain</parents>
        <resultingstates>a b b b b a</resultingstates></deterministic>)";
    checkTable(networkOf(withNode(node))[3], {1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0});
}

TEST_CASE("XDSL: a noisy-MAX node takes the strongest of independent effects") {
    using Effect = std::vector<double>;
    // The strengths 1 2 0 are not their own inverse, so they show the direction of the permutation.
    const std::vector<Effect> rain = {{0, 0, 1}, {0.5, 0.3, 0.2}, {0.1, 0.6, 0.3}};
    const std::vector<Effect> hose = {{0, 0, 1}, {0.25, 0.35, 0.4}};
    const Effect leak = {0, 0.1, 0.9};
    std::vector<double> expected(18);
    for (int row = 0; row < 6; ++row) {
        for (int all = 0; all < 27; ++all) {
            expected[row * 3 + std::min({all / 9, all / 3 % 3, all % 3})] +=
                rain[row / 2][all / 9] * hose[row % 2][all / 3 % 3] * leak[all % 3];
        }
    }
    const Variable mud = networkOf(noisyMax("1 2 0 1 0"))[3];
    checkTable(mud, expected);
    CHECK(mud.table[0] == 0);
    CHECK(networkOf(noisyMax("")) == networkOf(noisyMax("0 1 2 0 1")));
    for (const char* strengths : {"1 1 0 1 0", "1 3 0 1 0", "1 2 0 1", "1.5 2 0 1 0"}) {
        checkRefused(noisyMax(strengths), "each state of each parent once");
    }
}

TEST_CASE("XDSL: nodes from several submodels are left to be laid out") {
    const Network network =
        networkOf(edited(sample("lawn.xdsl"), "<node id=\"Hose\">", "</submodel><submodel><node id=\"Hose\">"));
    CHECK(!network[0].position);
    CHECK(network[2].label == "State of the grass");
}

TEST_CASE("XDSL: other kinds of model are named") {
    checkRefused(withNode("<mau id=\"U\"/>"), "influence diagram");
    checkRefused(withNode("<equation id=\"E\"/>"), "continuous nodes");
    checkRefused(withNode("<noisyadder id=\"N\"/>"), "of the kind noisyadder");
    checkRefused(edited(sample("lawn.xdsl"), "</nodes>", "</nodes><dynamic/>"), "dynamic");
}
