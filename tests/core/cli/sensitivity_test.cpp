#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

using namespace oddscope::testing;

namespace {

/// Given T = yes, P(C = yes) is 0.2 * 0.8 / (0.2 * 0.8 + 0.8 * 0.1) = 2/3.
ProgramResult ask(std::vector<std::string> options) {
    const ScratchFolder folder;
    const std::string file = folder.write("test.bif", R"(network test {}
        variable C { type discrete [2] { no, yes }; }
        variable T { type discrete [3] { no, yes, never }; }
        probability (C) { table 0.8, 0.2; }
        probability (T | C) { (no) 0.9, 0.1, 0; (yes) 0.2, 0.8, 0; })");
    options.insert(options.begin(), {"sensitivity", file});
    return runCli(options);
}

} // namespace

TEST_CASE("sensitivity lists functions, largest derivative first") {
    const auto answer = nlohmann::json::parse(ask({"--target", "C=yes", "--given", "T=yes", "--json"}).out);
    CHECK(answer["posterior"].get<double>() == doctest::Approx(2.0 / 3));
    const auto& first = answer["parameters"][0];
    CHECK(first["given"]["C"] == "no");
    CHECK(std::abs(first["derivative"].get<double>()) == doctest::Approx(20.0 / 9));
    const auto [a, b, c, d] = first["function"].get<std::array<double, 4>>();
    CHECK((a / 2 + b) / (c / 2 + d) == doctest::Approx(2.0 / 7));
}

TEST_CASE("sensitivity tunes a posterior or the decision") {
    const auto flips = nlohmann::json::parse(ask({"--class", "C", "--given", "T=yes", "--flip", "--json"}).out);
    CHECK(flips["decision"] == "yes");
    CHECK(flips["changes"][0]["variable"] == "C");
    CHECK(flips["changes"][0]["x"] == 0.8889);
    CHECK(flips["changes"][0]["log_odds_change"].get<double>() == doctest::Approx(std::log(2)));
    CHECK(ask({"--target", "C=yes", "--given", "T=yes", "--at-least", "0.6"}).out.ends_with("already met.\n"));
}

TEST_CASE("sensitivity refuses impossible evidence and rival goals") {
    const ProgramResult impossible = ask({"--target", "C=yes", "--given", "T=never"});
    CHECK(impossible.status == 2);
    CHECK(impossible.error.find("impossible") != std::string::npos);
    CHECK(ask({"--target", "C=yes", "--at-least", "0.6", "--flip"}).status == 2);
}

TEST_CASE("sensitivity over a table counts the decisions that change, and tells of the rows that it leaves out") {
    const ScratchFolder folder;
    const std::string table = folder.write("cases.csv", "T\nno\nmaybe\nyes\nnever\nyes\n");
    const ProgramResult result = ask({"--class", "C", "--cases", table, "--error", "0.11", "--json"});
    CHECK(result.status == 2);
    CHECK(result.error.find("cases.csv:3") != std::string::npos);
    const auto answer = nlohmann::json::parse(result.out);
    CHECK(answer["bad_rows"] == 1);
    CHECK(answer["impossible_rows"] == 1);
    // A prior of 0.09 for yes, or a false alarm in 21%, turns both rows with T = yes into no.
    REQUIRE(answer["parameters"].size() == 3);
    CHECK(answer["parameters"][0]["variable"] == "C");
    CHECK(answer["parameters"][0]["changed"].dump() == R"({"down":0,"up":2})");
    CHECK(answer["parameters"][0]["line"] == 4);
    CHECK(answer["parameters"][1]["changed"].dump() == R"({"down":2,"up":0})");

    CHECK(ask({"--class", "C", "--cases", table, "--error", "0"}).error.find("above 0") != std::string::npos);
    CHECK(ask({"--class", "C", "--cases", table, "--flip"}).error.find("does not go with") != std::string::npos);
    CHECK(ask({"--class", "C", "--error", "0.1"}).status == 2);
}

TEST_CASE("zeros can be left out of every ranking") {
    const ScratchFolder folder;
    const std::string table = folder.write("cases.csv", "T\nyes\n");
    const std::vector<std::vector<std::string>> rankings{{"--given", "T=yes"},
                                                         {"--given", "T=yes", "--flip"},
                                                         {"--given", "T=yes", "--at-least", "0.9"},
                                                         {"--cases", table, "--error", "0.9"}};
    for (std::vector<std::string> options : rankings) {
        options.insert(options.end(), {"--class", "C"});
        CHECK(ask(options).out.find("T = never") != std::string::npos);
        options.emplace_back("--skip-certain");
        const std::string without = ask(options).out;
        CHECK(without.find("T = never") == std::string::npos);
        CHECK(without.find("T = yes |") != std::string::npos);
    }
}
