#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace oddscope::testing;

TEST_CASE("suggest offers classifiers that compile without a warning") {
    const std::string file = sourcePath("resources/examples/box-office.oddscope");
    const ProgramResult result = runCli({"suggest", file, "--json", "--limit", "1"});
    REQUIRE(result.status == 0);
    const nlohmann::json offers = nlohmann::json::parse(result.out).at("suggestions");
    REQUIRE(offers.size() == 1);
    CHECK(offers[0].at("classes") == nlohmann::json::array({"Success"}));
    CHECK(offers[0].at("features").size() == 4);
    CHECK(offers[0].at("left_out").empty());
    CHECK(runCli({"compile", file, "--threshold", offers[0].at("threshold").dump()}).error.empty());
}

TEST_CASE("a constant classifier is pointed out, with a threshold that helps") {
    const std::string file = sourcePath("resources/examples/box-office.oddscope");
    const std::string warning = runCli({"compile", file, "--threshold", "0.9999"}).error;
    CHECK(warning.find("every possible instance gets \"flop\"") != std::string::npos);
    const std::string lead = "--threshold ";
    REQUIRE(warning.find(lead) != std::string::npos);
    const std::string rest = warning.substr(warning.find(lead) + lead.size());
    const ProgramResult again = runCli({"compile", file, "--threshold", rest.substr(0, rest.find(' '))});
    CHECK((again.status == 0 && again.error.empty()));
}
