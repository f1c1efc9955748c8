#include "core/formats/files.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

#if !defined(_WIN32)
#include <sys/stat.h>
#endif

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("a command that is past a limit writes nothing") {
    const ScratchFolder folder;
    const std::string file = folder.path("a.bif");
    saveProject({sketchNetwork("C->A; C->B")}, file);
    const std::string output = folder.write("b.oddscope", "old");
    for (const char* limit : {"--time-limit=0", "--memory-limit=1"}) {
        CHECK(runCli({"convert", file, "-o", output, limit}).status == 3);
        CHECK(folder.read("b.oddscope") == "old");
    }
}

#if !defined(_WIN32)
TEST_CASE("the time limit ends reading and writing that would never end") {
    const ScratchFolder folder;
    const std::string file = folder.path("a.bif");
    saveProject({sketchNetwork("C->A; C->B")}, file);
    const auto pipeWithNoOtherEnd = [&](const std::string& name) {
        REQUIRE(mkfifo(folder.path(name).c_str(), S_IRWXU) == 0);
        return folder.path(name);
    };
    for (std::vector<std::string> words : {std::vector<std::string>{"infer", pipeWithNoOtherEnd("in.bif")},
                                           {"convert", file, "-o", pipeWithNoOtherEnd("out.bif")},
                                           {"compile", file, "-o", pipeWithNoOtherEnd("out.json")}}) {
        words.emplace_back("--time-limit=0.1");
        const ProgramResult result = runCli(words);
        CHECK(result.status == 3);
        CHECK(result.error.find("time limit of 0.1 s") != std::string::npos);
    }
}
#endif

TEST_CASE("a target that is named twice has one key") {
    const ScratchFolder folder;
    saveProject({sketchNetwork("C->A")}, folder.path("a.bif"));
    const std::string out = runCli({"infer", folder.path("a.bif"), "--target", "A", "--target", "A", "--json"}).out;
    REQUIRE(out.find("\"A\"") != std::string::npos);
    CHECK(out.find("\"A\"") == out.rfind("\"A\""));
}
