#include "core/formats/files.h"
#include "core/inference/inference.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace oddscope;
using namespace oddscope::testing;
using nlohmann::json;

TEST_CASE("every column that names a variable counts, unless the features were chosen") {
    const auto [network, classifier] = naiveFamily(60);
    const ScratchFolder folder;
    const std::string file = folder.path("naive.oddscope");
    saveProject({network}, file);
    std::string header = "note";
    std::string row = "text";
    for (const int variable : classifier.features) {
        header += ',' + network[variable].name;
        row += ',' + network[variable].states[1];
    }
    const std::string cases = folder.write("cases.csv", header + '\n' + row + '\n');
    const auto check = [&](std::vector<std::string> words, const Instance& instance, const RandomCase& model) {
        words.insert(words.begin(), {"classify", file, "--class", model.network[model.classifier.classes[0]].name,
                                     "--cases", cases, "--decisions-only", "--json"});
        const Classification wanted =
            classify(model.network, model.classifier, toEvidence(model.network, model.classifier, instance));
        CHECK(json::parse(runCli(words).out)["cases"][0]["posterior"].get<double>() ==
              doctest::Approx(wanted.posteriors[wanted.decision]).epsilon(1e-12));
    };
    check({}, Instance(60, 1), {network, classifier});
    check({"--feature", network[classifier.features[0]].name}, {1}, {network, classifier});
}

TEST_CASE("a variable of --given is a feature, unless the features were chosen") {
    const Network network = sketchNetwork("C->Inner->Leaf");
    const ScratchFolder folder;
    const std::string plain = folder.path("plain.bif");
    const std::string project = folder.path("project.oddscope");
    saveProject({network}, plain);
    saveProject({network, {{0}, {2}}}, project);
    const json explained = json::parse(runCli({"explain", plain, "--class", "C", "--given", "Inner=s1", "--json"}).out);
    CHECK(explained["instance"] == json{{"Inner", "s1"}, {"Leaf", nullptr}});
    const json verified = json::parse(runCli({"verify", plain, "--class", "C", "--protected", "Leaf", "--given",
                                              "Inner=s1", "--given", "Leaf=s0", "--json"})
                                          .out);
    CHECK(verified["effect"].size() == 2);
    CHECK(runCli({"explain", plain, "--class", "C", "--given", "C=s1"}).status == 2);
    CHECK(runCli({"explain", plain, "--class", "C", "--feature", "Leaf", "--given", "Inner=s1"}).status == 2);
    CHECK(runCli({"explain", project, "--given", "Inner=s1"}).status == 2);
}

TEST_CASE("every command names the findings that conflict") {
    Network network = sketchNetwork("C->A->B; C->D");
    network[2].table = {1, 0, 0.5, 0.5};
    const ScratchFolder folder;
    const std::string file = folder.path("a.oddscope");
    saveProject({network, {{0}, {1, 2, 3}}}, file);
    const auto run = [&](std::vector<std::string> words) {
        words.insert(words.end(), {file, "--given", "A=s0", "--given", "B=s1", "--given", "D=s0"});
        return runCli(words);
    };
    const std::string named = "These findings conflict: A=s0, B=s1. No smaller set does.";
    CHECK(run({"infer"}).error.find(named) != std::string::npos);
    CHECK(run({"sensitivity"}).error.find(named) != std::string::npos);
    CHECK(run({"verify", "--protected", "D"}).error.find(named) != std::string::npos);
    CHECK(run({"explain"}).out.find(named) != std::string::npos);
    CHECK(json::parse(run({"explain", "--json"}).out)["conflict"] ==
          json{{"findings", {{"A", "s0"}, {"B", "s1"}}}, {"proven_minimal", true}, {"proven_smallest", true}});
    const std::string cases = folder.write("cases.csv", "A,B,D\ns0,s0,s0\ns0,s1,s0\n");
    CHECK(runCli({"classify", file, "--cases", cases}).error.find("cases.csv:3: The case is impossible. " + named) !=
          std::string::npos);
}

TEST_CASE("a saved order that names only some features puts those on top") {
    const ScratchFolder folder;
    const std::string file = folder.path("a.oddscope");
    saveProject(
        {.network = sketchNetwork("C->A; C->B; C->D; C->E"), .classifier = {{0}, {1, 2, 3, 4}}, .featureOrder = {4, 2}},
        file);
    CHECK(json::parse(runCli({"compile", file, "--json"}).out)["order"] == json{"E", "B", "A", "D"});
}
