#include "core/formats/files.h"
#include "tests/support/focus_check.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace oddscope;
using namespace oddscope::testing;
using nlohmann::json;

TEST_CASE("compile --given counts the focus as brute force does") {
    const ScratchFolder folder;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        INFO(seed);
        const auto [network, classifier] = randomCase(seed);
        saveProject({network, classifier}, folder.path("a.oddscope"));
        Random random(seed);
        const Instance held = randomFindings(random, network, classifier, true);
        std::vector<std::string> words{"compile", folder.path("a.oddscope"), "--json"};
        std::vector<int> open;
        for (int feature = 0; feature < std::ssize(held); ++feature) {
            const Variable& variable = network[classifier.features[feature]];
            held[feature] == unobserved
                ? open.push_back(feature)
                : words.push_back("--given=" + variable.name + '=' + variable.states[held[feature]]);
        }
        const json got = json::parse(runCli(words).out);
        const std::vector<int> expected = bruteFocus(network, classifier, held, open);
        for (int decision = 0; const std::string& name : decisionNames(network, classifier)) {
            CHECK(got["counts"][name] == std::to_string(std::ranges::count(expected, decision++)));
        }
        CHECK(got["impossible"] == std::to_string(std::ranges::count(expected, impossible)));
        CHECK(got["order"].size() == open.size());
        CHECK(got["focus"].is_null() == (open.size() == held.size()));
    }
}

TEST_CASE("every export of a focus says what it holds, and can still be read") {
    Network network = sketchNetwork("C->A; C->B; C->D");
    network[2].name = "*/ \"B\" %1";
    const ScratchFolder folder;
    saveProject({network, makeClassifier(network, {0}, {1, 2, 3})}, folder.path("a.oddscope"));
    const auto exported = [&](const std::string& name) {
        const std::string given = network[2].name + "=s1";
        REQUIRE(runCli({"compile", folder.path("a.oddscope"), "--given", given, "-o", folder.path(name)}).status == 0);
        return folder.path(name);
    };
    exported("f.json");
    const json data = json::parse(folder.read("f.json"));
    CHECK(data["focus"]["held"] == json{{network[2].name, "s1"}});
    CHECK(data["features"].size() == 2);

    const std::string drawing = runProgram({"dot", "-Tsvg", exported("f.dot")}).out;
    CHECK(drawing.find(">Held: */ &quot;B&quot; %1 = s1<") != std::string::npos);

    exported("f.c");
    const std::string main =
        folder.write("main.c", "#include <stdio.h>\n#include \"f.c\"\nint main(void) { "
                               "return printf(\"%s=%s\", f_held_features[0], f_held_states[0]) < 0; }\n");
    REQUIRE(runProgram({"cc", "-std=c99", "-Wall", "-Werror", main, "-o", folder.path("main")}).status == 0);
    CHECK(runProgram({folder.path("main")}).out == network[2].name + "=s1");

    const std::string script = "import runpy, sys\nrunpy.run_path(sys.argv[1])['classify']("
                               "{'A': 's0', 'D': 's0', sys.argv[2]: sys.argv[3]})";
    CHECK(runProgram({"python3", "-c", script, exported("f.py"), network[2].name, "s1"}).status == 0);
    CHECK(runProgram({"python3", "-c", script, folder.path("f.py"), network[2].name, "s0"})
              .error.find("this focus holds") != std::string::npos);
}

TEST_CASE("a compile that is too large points to a focus, which --focus chooses") {
    const auto [network, classifier] = naiveFamily(90);
    const ScratchFolder folder;
    const std::string file = folder.path("a.oddscope");
    saveProject({network, classifier}, file);
    const ProgramResult refused = runCli({"compile", file});
    CHECK(refused.status == 3);
    CHECK(refused.error.find("--focus") != std::string::npos);

    const std::string given = network[classifier.features[0]].name + "=s1";
    const json got = json::parse(runCli({"compile", file, "--focus", "--given", given, "--json"}).out);
    CHECK(got["nodes"].get<int>() > 0);
    CHECK(got["focus"]["held"].size() <= 1);
    CHECK(got["order"].size() + got["focus"]["held"].size() + got["focus"]["unobserved"].size() == 90);
    CHECK(runCli({"compile", file, "--given", given, "--method", "blocks"}).status == 2);
}
