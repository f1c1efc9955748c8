#include "core/formats/files.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("a project that convert or fit writes into another folder still finds its table of cases") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path("copies"));
    const std::string table = folder.write("lawns.csv", "Hose\non\noff\n");
    const std::string input = folder.path("a.oddscope");
    const std::string output = folder.path("copies/b.oddscope");
    Project project = loadProject(sourcePath("tests/samples/version-1.oddscope")).project;
    for (const auto& [before, after] : {std::pair<std::string, std::string>{"lawns.csv", "../lawns.csv"},
                                        {"copies/x.csv", "x.csv"},
                                        {table, table},
                                        {"", ""}}) {
        project.inHand.casesFile = before;
        saveProject(project, input);
        REQUIRE(runCli({"convert", input, "-o", output}).status == 0);
        CHECK(loadProject(output).project.inHand.casesFile == after);
        REQUIRE(runCli({"fit", input, "--cases", table, "-o", output}).status == 0);
        CHECK(loadProject(output).project.inHand.casesFile == after);
    }
}
