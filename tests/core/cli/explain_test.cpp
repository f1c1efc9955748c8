#include "tests/support/committee.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace oddscope::testing;
using doctest::Contains;
using nlohmann::json;

namespace {

ProgramResult explain(const std::vector<std::string>& given, const std::vector<std::string>& options = {}) {
    const ScratchFolder folder;
    std::vector<std::string> words = {"explain", folder.write("committee.bif", committee), "--class", "Motion"};
    for (const char* feature : {"Ann", "Bob", "Cy"}) {
        words.insert(words.end(), {"--feature", feature});
    }
    for (const std::string& observation : given) {
        words.insert(words.end(), {"--given", observation});
    }
    words.insert(words.end(), options.begin(), options.end());
    return runCli(words);
}

json explainAsJson(const std::vector<std::string>& given, std::vector<std::string> options = {}) {
    options.emplace_back("--json");
    const ProgramResult result = explain(given, options);
    REQUIRE(result.status == 0);
    return json::parse(result.out);
}

const std::vector<std::string> unanimous = {"Ann=yes", "Bob=yes", "Cy=yes"};
const std::vector<std::string> twoToOne = {"Ann=yes", "Bob=yes", "Cy=no"};

} // namespace

TEST_CASE("explain a whole instance") {
    const json answer = explainAsJson(twoToOne);
    CHECK(answer["decision"] == "passes");
    CHECK(answer["posterior"].get<double>() == doctest::Approx(0.8));
    CHECK(answer["robustness"] == 1);
    CHECK(answer["sufficient"].dump() == R"([["Ann","Bob"]])");
    CHECK(answer["minimum_cardinality"].dump() == R"([["Ann","Bob"]])");
    CHECK(answer["contrastive"].size() == 2);
    CHECK(answer["in_reasons"].dump() == R"({"Ann":"every","Bob":"every","Cy":"none"})");
    CHECK(answer["complete"] == true);
    CHECK(doctest::String(explain(twoToOne).out.c_str()) == Contains("Ann=no gives fails"));
}

TEST_CASE("explain says when its limit cuts a list") {
    const json answer = explainAsJson(unanimous, {"--limit", "2"});
    CHECK(answer["sufficient"].size() == 2);
    CHECK(answer["totals"]["sufficient"] == "3");
    CHECK(answer["complete"] == false);
    CHECK(answer["proven_shortest"] == true);
    CHECK(explainAsJson(unanimous, {"--limit", "3"})["complete"] == true);
    CHECK(doctest::String(explain(unanimous, {"--limit", "2"}).out.c_str()) == Contains("first 2 of 3"));
}

TEST_CASE("explain takes other baselines") {
    const json answer = explainAsJson(unanimous, {"--baseline", "Ann=yes", "--baseline", "Bob=yes"});
    CHECK(answer["minimum_cardinality"].dump() == "[[]]");
    CHECK(answer["baselines"].dump() == R"({"Ann":"yes","Bob":"yes","Cy":"no"})");
}

TEST_CASE("explain partial and impossible instances") {
    const json open = explainAsJson({"Ann=yes"});
    CHECK(open["decision"].is_null());
    CHECK(open["completions"].dump() == R"({"fails":"1","passes":"3"})");
    CHECK(open["impossible_completions"] == "2");
    CHECK(open["posteriors"]["passes"].get<double>() == doctest::Approx(0.8));

    CHECK(doctest::String(explain({"Ann=yes"}).out.c_str()) == Contains("no --given: Bob, Cy"));

    const json guaranteed = explainAsJson({"Ann=no", "Bob=no"});
    CHECK(guaranteed["decision"] == "fails");
    CHECK(guaranteed["sufficient"].dump() == R"([["Ann","Bob"]])");

    const json impossible = explainAsJson({"Ann=no", "Bob=no", "Cy=abstains"});
    CHECK(impossible["possible"] == false);
    CHECK(impossible["decision"].is_null());
    CHECK(impossible["sufficient"].empty());
}

TEST_CASE("explain names what is allowed") {
    for (const auto& [given, cause] :
         {std::pair{"Bobb=yes", "Bob"}, {"Cy=abstain", "no, abstains, yes"}, {"Motion=passes", "Ann, Bob, Cy"}}) {
        const ProgramResult result = explain({given});
        CHECK(result.status == 2);
        CHECK(doctest::String(result.error.c_str()) == Contains(cause));
    }
    CHECK(explain(unanimous, {"--limit", "0"}).status == 2);
}
