#include "tests/support/committee.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>

using namespace oddscope::testing;
using nlohmann::json;

namespace {

/// The words are separated by blanks, and FILE stands for `file`.
ProgramResult runWords(const std::string& line, const std::string& file) {
    std::vector<std::string> words;
    std::istringstream stream(line);
    for (std::string word; stream >> word;) {
        words.push_back(word == "FILE" ? file : word);
    }
    return runCli(words);
}

ProgramResult advise(const std::string& command, const std::string& options) {
    const ScratchFolder folder;
    return runWords(command + " FILE --class Motion --feature Ann --feature Bob --feature Cy " + options,
                    folder.write("committee.bif", committee));
}

json adviceAsJson(const std::string& command, const std::string& options) {
    const ProgramResult result = advise(command, options + " --json");
    REQUIRE_MESSAGE(result.status == 0, result.error);
    return json::parse(result.out);
}

bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

const std::string allInFavour = "--given Ann=yes --given Bob=yes --given Cy=yes ";

} // namespace

TEST_CASE("diagnose weighs the findings, ranks the tests by their cost, and says when to stop") {
    const json answer = adviceAsJson("diagnose", "--given Ann=yes --cost Bob=2");
    CHECK(answer["decision"] == "passes");
    CHECK(answer["weights"]["Ann"].get<double>() == doctest::Approx(std::log(4)));
    // It fails only if both others say no: 0.8 * 0.2 * 0.2 + 0.2 * 0.8 * 0.8.
    CHECK(answer["same_decision_probability"]["value"].get<double>() == doctest::Approx(0.84));
    CHECK(answer["same_decision_probability"]["samples"] == 0);
    CHECK(answer["next"][0]["feature"] == "Cy");
    CHECK(answer["next"][1]["cost"] == 2);
    CHECK(answer["stop"] == "not-yet");
    CHECK(adviceAsJson("diagnose", "--given Ann=yes --confidence 0.8")["stop"] == "safe");
    CHECK(mentions(advise("diagnose", "--given Ann=yes --given Bob=yes").out, "The decision is guaranteed"));
}

TEST_CASE("recourse heeds costs, locks and directions with either engine") {
    for (const std::string engine : {"diagram", "search"}) {
        CAPTURE(engine);
        const auto ask = [&](const std::string& terms) {
            return adviceAsJson("recourse", allInFavour + terms + " --engine " + engine);
        };
        const json cheapest = ask("--cost Ann=5 --cost Bob=1.5");
        CHECK(cheapest["cost"] == 2.5);
        CHECK(cheapest["changes"].dump() ==
              R"([{"Bob":"no","Cy":"no"},{"Ann":"no","Cy":"no"},{"Ann":"no","Bob":"no"}])");
        CHECK(ask("--lock Cy")["changes"].dump() == R"([{"Ann":"no","Bob":"no"}])");
        const json none = ask("--lock Cy --only-up Ann");
        CHECK(none["cost"].is_null());
        CHECK(none["proven_cheapest"] == true);
        CHECK(ask("--to passes")["cost"] == 0);
    }
}

TEST_CASE("a project's costs and locks count until an option overrules them") {
    const ScratchFolder folder;
    REQUIRE(advise("convert", "-o " + folder.path("plain.oddscope")).status == 0);
    json project = json::parse(folder.read("plain.oddscope"));
    project["protected"] = {"Cy"};
    project["terms"] = json::parse(R"([{"variable": "Ann", "test_cost": 3, "change_cost": 4}])");
    const std::string file = folder.write("terms.oddscope", project.dump());
    const auto ask = [&](const std::string& line) { return json::parse(runWords(line + " --json", file).out); };
    CHECK(ask("recourse FILE " + allInFavour)["cost"] == 5);
    CHECK(ask("recourse FILE " + allInFavour + "--unlock Cy")["cost"] == 2);
    CHECK(ask("diagnose FILE")["next"][2]["feature"] == "Ann");
    CHECK(ask("diagnose FILE --cost Ann=0.5")["next"][0]["feature"] == "Ann");
}

TEST_CASE("explain adds probable, widened and chosen reasons with either engine") {
    for (const std::string engine : {"diagram", "search"}) {
        CAPTURE(engine);
        const auto ask = [&](const std::string& options) {
            return adviceAsJson("explain", allInFavour + options + " --engine " + engine);
        };
        CHECK(ask("--confidence 0.8")["probable"]["features"].size() == 1);
        CHECK(ask("--confidence 0.9")["probable"]["features"].size() == 2);
        CHECK(ask("--avoid Ann --widen")["widened"].dump() == R"({"Bob":["yes"],"Cy":["abstains","yes"]})");
        CHECK(ask("--use Ann --use Cy")["sufficient"].dump() == R"([["Ann","Cy"]])");
        const json none = ask("--avoid Ann --avoid Bob");
        CHECK(none["sufficient"].empty());
        CHECK(none["obstacle"].dump() == R"({"Ann":"no","Bob":"no"})");
    }
}

TEST_CASE("advice refuses bad options by name") {
    const auto checkRefused = [](const std::string& command, const std::string& options, const std::string& words) {
        const ProgramResult result = advise(command, options);
        CHECK(result.status == 2);
        CHECK_MESSAGE(mentions(result.error, words), result.error);
    };
    checkRefused("diagnose", "--cost Ann=0", "A cost of \"Ann\"");
    checkRefused("diagnose", "--cost Ann", "--cost needs");
    checkRefused("diagnose", "--given Cy=abstains", "impossible");
    checkRefused("recourse", "--given Ann=yes", "Bob, Cy");
    checkRefused("recourse", allInFavour + "--to maybe", "fails, passes");
    checkRefused("recourse", allInFavour + "--lock Ann --only-up Ann", "both name Ann");
    checkRefused("explain", allInFavour + "--confidence 0", "--confidence");
    checkRefused("explain", allInFavour + "--avoid Ann --use Ann", "both avoid and use");
}
