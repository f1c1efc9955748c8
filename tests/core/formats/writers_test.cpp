#include "tests/core/formats/samples.h"

#include "core/formats/text.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include <algorithm>
#include <array>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::string awkwardName(Random& random) {
    static constexpr std::array pieces = {"a",   "b",  "1",     "0.5",   " ",        ", ",  ";",  "(",       "]",
                                          "{",   "}",  "|",     "\"",    "'",        "\\",  "%",  "#",       "//",
                                          "/*",  "*/", "=",     "<b>",   "&",        "é",   "雨", "😀",      "_",
                                          "]]>", "\n", "table", "&amp;", "\xC2\xA0", "~41", ":",  "variable"};
    std::string name;
    for (int count = 1 + random.below(3); count > 0; --count) {
        name += pieces[random.below(pieces.size())];
    }
    return name;
}

std::vector<std::string> awkwardNames(Random& random, std::size_t count) {
    std::vector<std::string> names(count);
    std::ranges::generate(names, [&] { return awkwardName(random); });
    makeUnique(names);
    return names;
}

/// The labels tell the variables apart whatever becomes of their names and their order.
Network awkwardNetwork(Random& random) {
    Network network = randomNetwork(random, {.variables = 1 + random.below(7), .zeroShare = 0.2});
    network.name = "n" + awkwardName(random) + "n";
    std::ranges::replace(network.name, '\n', ' ');
    network.description = "d" + awkwardName(random) + "\nd";
    const std::vector<std::string> names = awkwardNames(random, network.size());
    for (int index = 0; index < network.size(); ++index) {
        Variable& variable = network[index];
        variable.name = names[index];
        variable.label = "=" + awkwardName(random) + "L" + std::to_string(index);
        variable.states = awkwardNames(random, variable.states.size());
        variable.position = Position{random.below(900) - 50.0, random.below(900) - 50.0};
    }
    return network;
}

/// The copy in the order of the original.
Network matched(Network copy, const Network& original) {
    std::vector<int> place;
    for (const Variable& variable : copy.variables) {
        const auto found = std::ranges::find(original.variables, variable.label, &Variable::label);
        REQUIRE(found != original.variables.end());
        place.push_back(static_cast<int>(found - original.variables.begin()));
    }
    std::vector<Variable> variables(original.size());
    for (int index = 0; index < copy.size(); ++index) {
        std::ranges::transform(copy[index].parents, copy[index].parents.begin(),
                               [&](int parent) { return place[parent]; });
        variables[place[index]] = copy[index];
    }
    copy.variables = variables;
    return copy;
}

/// Whatever differs must have been warned of.
void checkRoundTrip(const Network& network, const std::string& path) {
    const std::string warnings = linesOf(saveProject({network}, path));
    const LoadedProject loaded = loadProject(path);
    CHECK(loaded.warnings.empty());
    const auto warned = [&](const char* part) { return warnings.find(part) != std::string::npos; };
    Network copy = warned("reordered") ? matched(loaded.project.network, network) : loaded.project.network;
    REQUIRE(copy.size() == network.size());
    for (int index = 0; index < network.size(); ++index) {
        if (warned("names of variables") || warned("no names")) {
            copy[index].name = network[index].name;
        }
        if (warned("names of states") || warned("no names")) {
            copy[index].states = network[index].states;
        }
        if (warned("labels or positions")) {
            copy.name = network.name;
            copy.description = network.description;
            copy[index].label = network[index].label;
            copy[index].position = network[index].position;
        }
    }
    CHECK(copy == network);
}

} // namespace

TEST_CASE("random networks with awkward names survive every writer") {
    const ScratchFolder folder;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Network network = awkwardNetwork(random);
        for (const std::string name : {"a.oddscope", "a.bif", "a.net", "a.xmlbif", "a.xdsl", "a.uai", "a.BIF.gz"}) {
            CAPTURE(seed);
            CAPTURE(name);
            checkRoundTrip(network, folder.path(name));
        }
        CHECK(loadProject(folder.path("a.oddscope")).project.network == network);
        CHECK(loadProject(folder.path("a.bif")).project.network == network);
        CHECK(loadProject(folder.path("a.net")).project.network == network);
    }
}

TEST_CASE("text with a zero byte is written so that the file opens again") {
    const ScratchFolder folder;
    Project project;
    Network& network = project.network = lawn();
    network.name = network.description = network[0].label = network[0].name = {'a', '\0', 'b'};
    network[0].states = {network.name, "a b", "c"};
    for (const std::string name : {"a.oddscope", "a.bif", "a.net", "a.xmlbif", "a.xdsl", "a.uai"}) {
        CAPTURE(name);
        saveProject(project, folder.path(name));
        CHECK(loadProject(folder.path(name)).project.network[0].table == network[0].table);
    }
}

TEST_CASE("a plain network is written without loss or warning") {
    const ScratchFolder folder;
    for (const std::string name : {"a.bif", "a.net", "a.xmlbif", "a.xdsl"}) {
        CHECK(saveProject({lawn()}, folder.path(name)).size() == (name == "a.xdsl" ? 1 : 0)); // of aGrUM's misreading
        CHECK(loadProject(folder.path(name)).project.network == lawn());
    }
    // Our readers ignore the nesting, but Hugin does not.
    checkHolds(folder.read("a.net"), "data = (((1 0)\n"
                                     "             (0.3 0.7))\n"
                                     "            ((0.4 0.6)\n"
                                     "             (0.2 0.8))\n"
                                     "            ((0.1 0.9)\n"
                                     "             (0.05 0.95)));");
}

TEST_CASE("a name that a format forbids gives way to a legal one, and lives on as the label") {
    const ScratchFolder folder;
    Network network = lawn();
    network[0].name = "1st rain";
    network[1].name = "x1st_rain";
    checkHolds(linesOf(saveProject({network}, folder.path("a.xdsl"))), "1st rain → x1st_rain_2");
    const Network copy = loadProject(folder.path("a.xdsl")).project.network;
    CHECK(copy[0].label == "1st rain");
    CHECK(copy[1].name == "x1st_rain");
}

TEST_CASE("BIF and NET get plain names, and the real ones come back unless another tool has changed them") {
    const ScratchFolder folder;
    Network network = lawn();
    network.name = "My lawn";
    network.description = "A variable lawn; {wet}";
    network[0].name = "Größe";
    network[0].states = {"<5", "-1.5 to 5%", "雨"};
    network[1].name = "node";
    network[1].states = {"0", "table"};
    network[2].states = {"[0, 1)", "say \"wet\""};
    saveProject({network}, folder.path("a.bif"));
    const std::string bif = folder.read("a.bif");
    for (const char* part : {"network My_lawn {", "\"A Variable lawn, (wet)\";", "variable Grosse {",
                             "{ lt_5, minus_1_5_to_5_pct, yu }", "{ 0, table_ }", "{ x0_1, say_wet }"}) {
        checkHolds(bif, part);
    }
    CHECK(networkOf(bif) == network);
    saveProject({network}, folder.path("a.net"));
    const std::string net = folder.read("a.net");
    for (const char* part : {"node node_\n", R"(("<5" "-1.5 to 5 pct" "yu"))", R"(("[0, 1[" "say 'wet'"))"}) {
        checkHolds(net, part);
    }
    CHECK(networkOf(net) == network);
    CHECK(networkOf(edited(net, R"(("<5" "-1.5 to 5 pct" "yu"))", R"(("yu" "some" "<5"))"))[0].states ==
          std::vector<std::string>{"雨", "some", "<5"});
    CHECK(networkOf(edited(net, "A Variable lawn, (wet)", "New")).description == "New");
}

TEST_CASE("a writer warns where a known reader would go wrong") {
    const ScratchFolder folder;
    for (const std::string name : {"a.xdsl", "a.uai"}) {
        checkHolds(linesOf(saveProject({lawn()}, folder.path(name))), "aGrUM misreads");
        CHECK(linesOf(saveProject({sketchNetwork("A->B")}, folder.path(name))).find("aGrUM") == std::string::npos);
    }
    checkHolds(linesOf(saveProject({sketchNetwork("A[1]->B")}, folder.path("a.bif"))), "only one state");
}

TEST_CASE("a network file warns of each part of a project that it leaves out") {
    const ScratchFolder folder;
    Project project = parseProject(sample("version-1.oddscope"), "file").project;
    project.terms = {{1, 2}};
    project.aliases = {{{1, 1}, "running"}};
    const std::string warnings = linesOf(saveProject(project, folder.path("a.xmlbif")));
    for (const char* part :
         {"class, features and rule", "instances", "baselines", "intervals", "costs", "stand for states"}) {
        checkHolds(warnings, part);
    }
    CHECK(saveProject(project, folder.path("a.oddscope")).empty());
}

TEST_CASE("what cannot be written is refused, and the old file stays") {
    const ScratchFolder folder;
    Network unfinished = lawn();
    unfinished[1].table = {1, 1};
    CHECK_THROWS_WITH_AS(saveProject({unfinished}, folder.write("a.net", "old")), doctest::Contains("Hose"), FileError);
    CHECK_THROWS_AS(saveProject({}, folder.path("a.net")), FileError);
    CHECK(folder.read("a.net") == "old");
    CHECK_THROWS_WITH_AS(saveProject({lawn()}, folder.path("a.dne")), doctest::Contains(".oddscope, .bif"), FileError);
}
