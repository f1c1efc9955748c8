#include "tests/core/formats/samples.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("XMLBIF: the order of a table follows the version, and the tag only where there is none") {
    const auto file = [](const std::string& version, const std::string& tag, const std::string& numbers) {
        const std::string states = "</NAME><OUTCOME>a</OUTCOME><OUTCOME>b</OUTCOME></VARIABLE>";
        return "<BIF" + version + "><NETWORK><VARIABLE><NAME>A" + states + "<VARIABLE><NAME>B" + states + '<' + tag +
               "><FOR>A</FOR><TABLE>1 0</TABLE></" + tag + "><" + tag + "><FOR>B</FOR><GIVEN>A</GIVEN><TABLE>" +
               numbers + "</TABLE></" + tag + "></NETWORK></BIF>";
    };
    const std::vector expected{0.9, 0.1, 0.3, 0.7};
    for (const std::string tag : {"PROBABILITY", "DEFINITION"}) {
        checkTable(networkOf(file(" VERSION=\"0.3\"", tag, "0.9 0.1 0.3 0.7"))[1], expected);
        checkTable(networkOf(file(" VERSION=\"0.2\"", tag, "0.9 0.3 0.1 0.7"))[1], expected);
    }
    checkTable(networkOf(file("", "DEFINITION", "0.9 0.1 0.3 0.7"))[1], expected);
    checkTable(networkOf(file("", "PROBABILITY", "0.9 0.3 0.1 0.7"))[1], expected);
}

TEST_CASE("XDSL: a file from aGrUM gets a warning, and can be read in its order") {
    const std::string text = edited(sample("lawn.xdsl"), "<genie ", "<genie app=\"aGrUM 2.3.2\" ");
    const LoadedProject standard = parseProject(text, "file");
    CHECK(standard.uaiOrderInDoubt);
    checkHolds(linesOf(standard.warnings), "aGrUM");
    CHECK(standard.project.network == lawn());
    const LoadedProject other = parseProject(text, "file", {.uaiFirstParentFastest = true});
    CHECK(other.warnings.empty());
    checkTable(other.project.network[2], {1, 0, 0.2, 0.8, 0.3, 0.7, 0.1, 0.9, 0.4, 0.6, 0.05, 0.95});
}

TEST_CASE("BIF: a property may run over lines that begin like statements") {
    for (const std::string line :
         {"(second line)", "type of rain", "table of contents", "variable weather", "probability high"}) {
        CAPTURE(line);
        const std::string property = "property note = first\n " + line + " ;\n";
        CHECK(networkOf(edited(sample("lawn.bif"), "property position", property + "property position")) == lawn());
        CHECK(networkOf(edited(sample("lawn.bif"), "(none, off)", property + "(none, off)")) == lawn());
    }
    CHECK(networkOf(edited(sample("lawn.bif"), "(none, off)", "property note = unclosed\n(none, off)")) == lawn());
}

TEST_CASE("NET: names with blanks and brackets, and aGrUM's states without quotation marks") {
    const Network network = networkOf("net {\n software = \"aGrUM 2.3.2\";\n}\n"
                                      "node Work type {\n states = (>=5 a,b );\n}\n"
                                      "node height(cm) {\n states = ([0;1[ [1;2] );\n}\n"
                                      "node Work {\n states = (n y );\n}\n"
                                      "potential (Work type) { data = (0.5 0.5); }\n"
                                      "potential ( height(cm) |) { data = (1. 0.); }\n"
                                      "potential ( Work | Work type height(cm) ) { data = (1 0 0 1 1 0 0 1); }\n");
    CHECK(network[0].name == "Work type");
    CHECK(network[0].states == std::vector<std::string>{">=5", "a,b"});
    CHECK(network[1].states == std::vector<std::string>{"[0;1[", "[1;2]"});
    CHECK(network[2].parents == std::vector{0, 1});
}

TEST_CASE("DSC: what cannot be read is refused with its place") {
    const std::string text = sample("lawn.dsc");
    checkRefused(edited(text, "(2, 0)", "(3, 0)"), "file:26:4: The states of \"Rain\" are numbered from 0 to 2");
    checkRefused(edited(text, "default : 0.05, 0.95;", ""), "no row for P(Grass | Rain=heavy, Hose=on)");
    checkRefused(edited(text, "(0, 0)", "function : max; (0, 0)"), "noisy-MAX");
    checkRefused(edited(text, "[ 3 ]", "[ 99999999999 ]"), "limit");
    checkRefused(text + "properties " + std::string(1000, '{'), "nested more deeply");
}

TEST_CASE("DSL: truth tables are read, and other kinds of node are named") {
    const std::string text = sample("lawn.dsl");
    const std::string function =
        edited(edited(text, "CPT", "TRUTHTABLE"), "PROBABILITIES = (0.5, 0.3, 0.2)", "RESULTINGSTATES = (light)");
    checkTable(networkOf(function)[0], {0, 1, 0});
    checkRefused(edited(text, "CPT", "NOISY_MAX"), "of the kind NOISY_MAX");
    checkRefused(edited(text, "CPT", "LIST"), "influence diagram");
    std::string deep = "net A {";
    for (int level = 0; level < 1000; ++level) {
        deep += "a = {";
    }
    checkRefused(deep, "nested more deeply");
}

TEST_CASE("BIF and XMLBIF: no-break spaces part the words of a property as blanks do") {
    const std::string xml = "<BIF><NETWORK><VARIABLE><NAME>A</NAME><OUTCOME>a</OUTCOME>"
                            "<PROPERTY>\u00A0label\u00A0=\u00A0one; 5\u00A0kg</PROPERTY>"
                            "<PROPERTY>position\u00A0= (1,\u00A0 2)\u00A0</PROPERTY></VARIABLE>"
                            "<DEFINITION><FOR>A</FOR><TABLE>1</TABLE></DEFINITION></NETWORK></BIF>";
    const std::string bif = "variable A { type discrete [1] {a}; property label\u00A0=\u00A0\"one; 5\u00A0kg\";"
                            "property position\u00A0= (1,\u00A0 2); } probability (A) { table 1; }";
    for (const std::string& text : {xml, bif}) {
        CHECK(networkOf(text)[0].label == "one; 5\u00A0kg");
        CHECK(networkOf(text)[0].position == Position{1, 2});
    }
}
