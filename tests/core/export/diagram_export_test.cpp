#include "core/base/error.h"
#include "core/formats/export/diagram_file.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

const std::array<std::string, 9> awkwardNames = {"<b>x</b>",   "*/ \"\"\"", "back\\slash\\", "?\?/ %1 %s", "Größe 猫",
                                                 "two\nlines", "a'b &lt;",  "\\N {0}",       "\t7"};

struct Subject {
    Network network;
    Classifier classifier;
    Diagram diagram;
};

/// Seed 0 gives a diagram that is just a sink, over no features.
Subject awkwardSubject(std::uint64_t seed) {
    auto [network, classifier] = randomCase(seed + 1);
    if (seed == 0) {
        classifier.features.clear();
    }
    Random random(seed);
    const auto rename = [&](std::string& name) { name += awkwardNames[random.below(awkwardNames.size())]; };
    rename(network.name);
    for (Variable& variable : network.variables) {
        rename(variable.name);
        std::ranges::for_each(variable.states, rename);
    }
    DiagramShape shape{featureStateCounts(network, classifier), std::vector<int>(classifier.features.size()),
                       decisionCount(network, classifier)};
    std::iota(shape.order.begin(), shape.order.end(), 0);
    random.shuffle(shape.order);
    const Diagram diagram = diagramFromTable(shape, bruteDecisions(network, classifier));
    return {network, classifier, diagram};
}

/// What each checking program must print: every instance by its names, and how it ends.
std::string expectedListing(const Subject& subject) {
    const auto& [network, classifier, diagram] = subject;
    const std::vector<std::string> classes = decisionNames(network, classifier);
    std::string listing;
    for (const Instance& instance : allInstances(diagram.shape().stateCounts)) {
        for (std::size_t feature = 0; feature < instance.size(); ++feature) {
            const Variable& variable = network[classifier.features[feature]];
            listing += variable.name + "=" + variable.states[instance[feature]] + ";";
        }
        const int decision = diagram.evaluate(instance);
        listing += (decision == impossible ? "None" : classes[decision]) + "\n";
    }
    return listing;
}

std::string outputOf(const std::vector<std::string>& words) {
    const ProgramResult result = runProgram(words);
    INFO(result.error);
    REQUIRE(result.status == 0);
    return result.out;
}

/// Exports a series of subjects as NUMBER + `extension`, and returns their paths and what a checker must print.
std::pair<std::vector<std::string>, std::string> exportSeries(const ScratchFolder& folder,
                                                              const std::string& extension) {
    std::vector<std::string> paths;
    std::string listing;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const Subject subject = awkwardSubject(seed);
        paths.push_back(folder.path(std::to_string(seed) + extension));
        saveDiagram(subject.network, subject.classifier, subject.diagram, paths.back());
        listing += expectedListing(subject);
    }
    REQUIRE(listing.find(";None\n") != std::string::npos);
    return {paths, listing};
}

void checkWithPython(const std::string& extension) {
    const ScratchFolder folder;
    auto [words, listing] = exportSeries(folder, extension);
    words.insert(words.begin(), {"python3", "-X", "utf8", sourcePath("tests/core/export/list_instances.py")});
    CHECK(outputOf(words) == listing);
}

constexpr auto cChecker = R"(
#include <stdio.h>
#define LIST(p) do { \
    int states[16] = {0}, f; \
    do { \
        int decision = p##_classify(states); \
        for (f = 0; f < p##_feature_count; ++f) \
            printf("%s=%s;", p##_feature_names[f], p##_state_names[f][states[f]]); \
        puts(decision == -1 ? "None" : p##_class_names[decision]); \
        for (f = p##_feature_count - 1; f >= 0 && !p##_state_names[f][++states[f]]; --f) \
            states[f] = 0; \
    } while (f >= 0); \
    states[0] = 99; \
    if (p##_feature_count > 0 && p##_classify(states) != -2) \
        return 1; \
} while (0)
int main(void) {
)";

} // namespace

TEST_CASE("exported C compiles cleanly and decides every instance as the diagram does") {
    const ScratchFolder folder;
    const auto [paths, listing] = exportSeries(folder, ".c");
    std::string includes;
    std::string calls;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        includes += "#include \"" + std::to_string(index) + ".c\"\n";
        calls += "LIST(odd_" + std::to_string(index) + ");\n";
    }
    // Without these two words there can be no floating point.
    const std::string source = "#define float !\n#define double !\n" + includes + "#undef float\n#undef double\n" +
                               cChecker + calls + "return 0;\n}\n";
    outputOf({"cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", folder.write("main.c", source), "-o",
              folder.path("checker")});
    CHECK(outputOf({folder.path("checker")}) == listing);
}

TEST_CASE("exported Python decides every instance as the diagram does") {
    checkWithPython(".py");
}

TEST_CASE("exported JSON holds the diagram, and no node that cannot be reached") {
    checkWithPython(".json");
}

TEST_CASE("Graphviz reads exported DOT and draws names as they are") {
    Network network = sketchNetwork("C->A[3]");
    network[0].states = {"<b>&lt;", "\\N\\"};
    network[1].name = "say \"*/\"";
    const Classifier classifier = makeClassifier(network, {0}, {1});
    const ScratchFolder folder;
    saveDiagram(network, classifier, diagramFromTable({{3}, {0}}, {0, 1, 0}), folder.path("odd.DOT"));
    const std::string drawing = outputOf({"dot", "-Tsvg", folder.path("odd.DOT")});
    for (const char* text : {">&lt;b&gt;&amp;lt;<", ">\\N\\<", ">say &quot;*/&quot;<", ">s0, s2<", ">s1<"}) {
        CHECK_MESSAGE(drawing.find(text) != std::string::npos, text);
    }
    CHECK(drawing.find("impossible") == std::string::npos);
}

TEST_CASE("in DOT, no is the dashed edge") {
    Network network = sketchNetwork("C->A");
    network[1].states = {"TRUE", "FALSE"};
    const ScratchFolder folder;
    saveDiagram(network, makeClassifier(network, {0}, {1}), diagramFromTable({{2}, {0}}, {0, 1}), folder.path("a.dot"));
    CHECK(folder.read("a.dot").find("[label=\"FALSE\", style=dashed]") != std::string::npos);
    CHECK(folder.read("a.dot").find("[label=\"TRUE\"]") != std::string::npos);
}

TEST_CASE("an unknown extension is refused") {
    CHECK_THROWS_AS(checkDiagramPath("odd.txt"), FileError);
    CHECK_THROWS_AS(checkDiagramPath("folder.c/odd"), FileError);
    CHECK_NOTHROW(checkDiagramPath("odd.gv"));
}
