#include "core/formats/files.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/tables.h"

#include <cmath>
#include <doctest/doctest.h>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

/// Fever decides, and fever with a rash is impossible.
ProgramResult classify(const std::string& table, std::vector<std::string> options = {}) {
    const Network network{
        .variables = {{"fever", "", {"no", "yes"}, {}, {0.75, 0.25}},
                      {"rash", "", {"no", "yes"}, {0}, {0.5, 0.5, 1, 0}},
                      {"state", "", {"well", "ill"}, {0, 1}, {0.9, 0.1, 0.7, 0.3, 0.2, 0.8, 0.5, 0.5}}}};
    const ScratchFolder folder;
    saveProject({network, {{2}, {0, 1}}}, folder.path("a.oddscope"));
    options.insert(options.begin(),
                   {"classify", folder.path("a.oddscope"), "--cases", folder.write("cases.csv", table)});
    return runCli(options);
}

} // namespace

TEST_CASE("classify answers whole, partial and impossible rows, and keeps the other columns as text") {
    const ProgramResult result = classify("note;Fever;rash\n=1+1;yes;no\na,b;no;\nc;?;no\nd;yes;yes\n");
    CHECK(result.status == 0);
    CHECK(result.out == "note,Fever,rash,decision,posterior,robustness,reason\n"
                        "'=1+1,yes,no,ill,0.8,1,fever=yes\n"
                        "\"a,b\",no,,well,0.8,1,fever=no\n"
                        "c,?,no,well,0.62,0,\n"
                        "d,yes,yes,impossible,,,\n");
    CHECK(classify("fever\nyes\n", {"--decisions-only"}).out.ends_with("\nyes,ill,0.8,,\n"));
}

TEST_CASE("classify --json gives no empty reason where it has none") {
    const auto firstCase = [](const ProgramResult& result) { return nlohmann::json::parse(result.out)["cases"][0]; };
    const auto open = firstCase(classify("fever,rash\n?,no\n", {"--json"}));
    CHECK(open["robustness"] == 0);
    CHECK(open.at("reason").is_null());
    const auto plain = firstCase(classify("fever,rash\nyes,no\n", {"--json", "--decisions-only"}));
    CHECK(plain["decision"] == "ill");
    CHECK(!plain.contains("robustness"));
    CHECK(!plain.contains("reason"));
}

TEST_CASE("classify warns of a guessed encoding that shows only late in the table") {
    std::string table = "note,fever,rash\n";
    while (table.size() < 4'000'000) {
        table += std::string(1000, 'x') + ",no,no\n";
    }
    const ProgramResult result = classify(table + "caf\xE9,no,no\n");
    CHECK(result.status == 0);
    CHECK(result.out.ends_with("café,no,no,well,0.9,1,fever=no\n"));
    CHECK(result.error.find("Windows-1252") != std::string::npos);
}

TEST_CASE("classify reports a bad cell and goes on") {
    const std::string table = "fever,rash,state\nno,no,ill\nmaybe,no,ill\nyes,no,ill\n";
    const ProgramResult result = classify(table);
    CHECK(result.status == 2);
    CHECK(result.out.ends_with("maybe,no,ill,,,,\nyes,no,ill,ill,0.8,1,fever=yes\n"));
    CHECK(result.error.find("cases.csv:3:1: Column fever has \"maybe\", which is not one of its states: no, yes") !=
          std::string::npos);

    const auto answer = nlohmann::json::parse(classify(table, {"--json"}).out);
    CHECK(answer["accuracy"] == 0.5);
    CHECK(answer["bad_rows"] == 1);
    CHECK(answer["cases"][1]["errors"].size() == 1);
    CHECK(answer["cases"][2]["reason"] == nlohmann::json::array({"fever"}));
}

TEST_CASE("learn writes a project that classifies its table") {
    const ScratchFolder folder;
    const std::string table = folder.write("t.csv", sampledCsv(sketchNetwork("C->A->B; C->D[3]; C->E"), 300, 0.05));
    const std::string output = folder.path("t.oddscope");
    const ProgramResult result =
        runCli({"learn", table, "--class", "c", "--model", "tan", "--ignore", "E", "-o", output, "--json"});
    REQUIRE(result.status == 0);
    const auto answer = nlohmann::json::parse(result.out);
    CHECK(answer["features"] == nlohmann::json::array({"A", "B", "D"}));
    const auto classified = nlohmann::json::parse(runCli({"classify", output, "--cases", table, "--json"}).out);
    CHECK(classified["rows"] == 300);
    CHECK(std::abs(classified["accuracy"].get<double>() - answer["accuracy"].get<double>()) < 0.08);

    CHECK(runCli({"learn", table, "--class", "C", "--ignore", "C"}).status == 2);
    const ProgramResult wrong = runCli({"learn", table, "--class", "Z"});
    CHECK(wrong.status == 2);
    CHECK(wrong.error.find("t.csv: There is no column \"Z\"") != std::string::npos);
}

TEST_CASE("the options that auto reports learn the same project again") {
    const ScratchFolder folder;
    const std::string table = folder.write("t.csv", sampledCsv(sketchNetwork("C->A->B; K->B; C->D[3]; K->D"), 200));
    std::vector<std::string> common{"learn", table, "--class", "C", "--class", "K", "--all-features", "--json", "-o"};
    std::vector<std::string> automatic = common;
    automatic.insert(automatic.end(), {folder.path("auto.oddscope"), "--model", "auto"});
    const auto answer = nlohmann::json::parse(runCli(automatic).out);
    CHECK(answer["classes"] == nlohmann::json::array({"C", "K"}));
    CHECK(answer["candidates"].size() > 10);
    common.push_back(folder.path("again.oddscope"));
    std::istringstream options(answer["options"].get<std::string>());
    std::copy(std::istream_iterator<std::string>(options), {}, std::back_inserter(common));
    REQUIRE(runCli(common).status == 0);
    // Only the accuracy that they tell differs, since the automatic one is that of choosing too.
    const auto withoutDescription = [&](const char* name) {
        auto project = nlohmann::json::parse(folder.read(name));
        CHECK(project["description"].get<std::string>().starts_with("It was learned from 200 cases of t."));
        project.erase("description");
        return project;
    };
    CHECK(withoutDescription("again.oddscope") == withoutDescription("auto.oddscope"));
    CHECK(runCli({"learn", table, "--all-features", "--fewest-features"}).status == 2);
}

TEST_CASE("fit counts whole rows, and leaves out a bad one only when told to") {
    const ScratchFolder folder;
    const std::string network = folder.path("n.oddscope");
    saveProject({sketchNetwork("A->B")}, network);
    const std::string table = folder.write("t.csv", "A,B\ns0,s0\ns0,s1\ns1,s1\ns1,s1\ns1,oops\n");
    std::vector<std::string> words{"fit", network, "--cases", table, "--smoothing", "0", "--json", "-o", network};
    const ProgramResult refused = runCli(words);
    CHECK(refused.status == 2);
    CHECK(refused.error.find("t.csv:6:2") != std::string::npos);
    words.emplace_back("--skip-bad-rows");
    const auto answer = nlohmann::json::parse(runCli(words).out);
    CHECK(answer["log_likelihood"].get<double>() == doctest::Approx(6 * std::log(0.5)));
    CHECK(loadProject(network).project.network[1].table == std::vector<double>{0.5, 0.5, 0, 1});
}
