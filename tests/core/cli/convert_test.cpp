#include "core/formats/files.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("convert writes the format that the extension names, and warns of what is lost") {
    const ScratchFolder folder;
    const std::string input = sourcePath("tests/samples/version-1.oddscope");
    const ProgramResult result = runCli({"convert", input, "-o", folder.path("a.net"), "--json"});
    CHECK(result.status == 0);
    CHECK(result.error.find("warning") != std::string::npos);
    CHECK(result.out.find("does not hold the choice of class") != std::string::npos);
    const LoadedProject copy = loadProject(folder.path("a.net"));
    CHECK(copy.format == Format::Net);
    CHECK(copy.project.network == loadProject(input).project.network);
}

TEST_CASE("convert saves a classifier only when the options name one") {
    const ScratchFolder folder;
    const std::string input = sourcePath("tests/samples/lawn.bif");
    const std::string output = folder.path("a.oddscope");
    CHECK(runCli({"convert", input, "-o", output, "--uai-first-parent-fastest"}).status == 0);
    CHECK(loadProject(output).project.classifier == Classifier());
    CHECK(runCli({"convert", input, "-o", output, "--class", "Hose", "--feature", "Grass"}).status == 0);
    CHECK(loadProject(output).project.classifier == Classifier{{1}, {2}});
}

TEST_CASE("convert keeps no order or protection for what is no longer a feature") {
    const ScratchFolder folder;
    const std::string output = folder.path("a.oddscope");
    REQUIRE(runCli({"convert", sourcePath("tests/samples/version-1.oddscope"), "-o", output, "--feature", "Grass"})
                .status == 0);
    const Project project = loadProject(output).project;
    CHECK(project.classifier == Classifier{{0}, {2}, Rule::Threshold, 0.25, 2});
    CHECK(project.protectedFeatures.empty());
    CHECK(project.featureOrder.empty());
}

TEST_CASE("convert needs an output that it can write") {
    const ScratchFolder folder;
    const std::string input = sourcePath("tests/samples/lawn.bif");
    CHECK(runCli({"convert", input}).status == 2);
    const ProgramResult result = runCli({"convert", input, "-o", folder.path("a.txt")});
    CHECK(result.status == 2);
    CHECK(result.error.find("a.txt") != std::string::npos);
}
