#include "core/formats/files.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace oddscope;
using namespace oddscope::testing;
using nlohmann::json;

namespace {

/// The odds of Ill are 1, times 4 or 1/4 by Fever, and times 1/2 or 2 by Sleep. Fever alone decides at a threshold of
/// 0.5; at 0.7 it takes fever and bad sleep.
constexpr const char* clinic = R"(network clinic {}
variable Ill { type discrete [2] { no, yes }; }
variable Fever { type discrete [2] { no, yes }; }
variable Sleep { type discrete [2] { bad, good }; }
probability (Ill) { table 0.5, 0.5; }
probability (Fever | Ill) { (no) 0.8, 0.2; (yes) 0.2, 0.8; }
probability (Sleep | Ill) { (no) 0.33333333333333333, 0.66666666666666667; (yes) 0.66666666666666667, 0.33333333333333333; }
)";

struct Clinic {
    ScratchFolder folder;
    std::string file = folder.write("clinic.bif", clinic);

    ProgramResult verify(std::vector<std::string> options) const {
        options.insert(options.begin(), {"verify", file, "--class", "Ill", "--feature", "Fever", "--feature", "Sleep"});
        return runCli(options);
    }
};

} // namespace

TEST_CASE_FIXTURE(Clinic, "verify reports effects and probabilities, and fails only when asked to") {
    const json plain = json::parse(verify({"--json"}).out);
    CHECK(plain["effect"] == json{{"Fever", "increasing"}, {"Sleep", "irrelevant"}});
    CHECK(plain["monotonic"] == true);
    CHECK(verify({"--monotonic"}).status == 0);

    const ProgramResult strict = verify({"--threshold", "0.7", "--robustness", "--json"});
    CHECK(strict.status == 0);
    const json found = json::parse(strict.out);
    CHECK(found["monotonic"] == false);
    CHECK(found["monotonic_after_reversing"] == json::array({"Sleep"}));
    CHECK(found["counterexample"][1]["instance"] == json{{"Fever", "yes"}, {"Sleep", "good"}});
    CHECK(found["decisions"]["yes"]["probability"]["value"].get<double>() == doctest::Approx(0.3));
    CHECK(found["decisions"]["no"]["robustness"] == json::array({"0", "2", "1"}));

    const ProgramResult failed = verify({"--threshold", "0.7", "--monotonic"});
    CHECK(failed.status == 1);
    CHECK(failed.out.find("With Sleep=good it gets no.") != std::string::npos);
}

TEST_CASE_FIXTURE(Clinic, "verify checks rules and bias") {
    CHECK(verify({"--rule", "Fever=yes -> yes", "--protected", "Sleep"}).status == 0);
    CHECK(verify({"--rule", "Fever=yes -> yes", "--rule", "Sleep=bad -> Ill=yes"}).status == 1);
    CHECK(verify({"--threshold", "0.7", "--protected", "Sleep"}).status == 1);
    for (const auto& [fever, status] : {std::pair("Fever=no", 0), std::pair("Fever=yes", 1)}) {
        CHECK(verify({"--threshold", "0.7", "--protected", "Sleep", "--given", "Sleep=bad", "--given", fever}).status ==
              status);
    }

    Project project = loadProject(file).project;
    project.classifier = makeClassifier(project.network, {0}, {1, 2});
    project.rules = {{{{2, 0}}, {{0, 1}}, false}};
    saveProject(project, folder.path("clinic.oddscope"));
    CHECK(runCli({"verify", folder.path("clinic.oddscope")}).status == 0);
    CHECK(runCli({"verify", folder.path("clinic.oddscope"), "--saved"}).status == 1);

    project.rules.clear();
    project.protectedFeatures = {1};
    saveProject(project, folder.path("clinic.oddscope"));
    CHECK(runCli({"verify", folder.path("clinic.oddscope"), "--saved", "--protected", "Sleep"}).status == 1);
}

TEST_CASE_FIXTURE(Clinic, "verify gives the same verdicts by search, and no counts") {
    const ProgramResult result = verify({"--engine", "search", "--threshold", "0.7", "--monotonic", "--protected",
                                         "Sleep", "--rule", "Fever=yes -> yes", "--rule", "Fever=no -> no", "--json"});
    CHECK(result.status == 1);
    const json found = json::parse(result.out);
    CHECK(found["engine"] == "search");
    CHECK(found["effect"] == json{{"Fever", "increasing"}, {"Sleep", "decreasing"}});
    CHECK(found["monotonic_after_reversing"] == json::array({"Sleep"}));
    CHECK(found["bias"]["biased"] == true);
    CHECK(found["rules"][0]["counterexample"]["instance"] == json{{"Fever", "yes"}, {"Sleep", "good"}});
    CHECK(found["rules"][0]["exceptions"].is_null());
    CHECK(found["rules"][1]["holds"] == true);
    const json& yes = found["decisions"]["yes"];
    CHECK(yes["instances"].is_null());
    CHECK(yes["probability"]["margin"].get<double>() <= 0.01);
    CHECK(std::abs(yes["probability"]["value"].get<double>() - 0.3) <= 2 * yes["probability"]["margin"].get<double>());
    CHECK(verify({"--engine", "search", "--monotonic", "--protected", "Sleep"}).status == 0);
}

TEST_CASE_FIXTURE(Clinic, "verify counts the rows of a table that a protected feature flips") {
    const std::string table = folder.write("rows.csv", "Fever,Sleep\nno,bad\nyes,bad\nyes,good\nno,good\nyes,\n");
    const ProgramResult result = verify({"--threshold", "0.7", "--protected", "Sleep", "--cases", table, "--json"});
    CHECK(result.status == 1);
    const json cases = json::parse(result.out)["bias"]["cases"];
    CHECK(cases["rows"] == 5);
    CHECK(cases["features"]["Sleep"]["flipped"] == 2);
    CHECK(cases["features"]["Sleep"]["groups"][0]["rates"]["yes"] == 0.5);
    CHECK(cases["features"]["Sleep"]["groups"][2]["state"].is_null());
    CHECK(cases["flips"][0]["line"] == 3);
    CHECK(cases["flips"][0]["change"] == json{{"Sleep", "good"}});
    const std::string fair = folder.write("fair.csv", "Fever,Sleep\nno,bad\n");
    CHECK(verify({"--threshold", "0.7", "--protected", "Sleep", "--cases", fair}).status == 0);
}

TEST_CASE_FIXTURE(Clinic, "verify compares with another threshold or file") {
    CHECK(verify({"--compare", file, "--same"}).status == 0);
    CHECK(verify({"--compare-threshold", "0.6", "--same"}).status == 0);
    const ProgramResult result = verify({"--compare-threshold", "0.7", "--same", "--json"});
    CHECK(result.status == 1);
    const json comparison = json::parse(result.out)["comparison"];
    CHECK(comparison["instances"] == "1");
    CHECK(comparison["probability"]["value"].get<double>() == doctest::Approx(0.2));
    CHECK(comparison["changes"][0]["other"] == "no");
}

TEST_CASE_FIXTURE(Clinic, "a compared project keeps its own threshold when the options name the roles") {
    const std::string strict = folder.path("strict.oddscope");
    saveProject({loadProject(file).project.network, {{0}, {1}, Rule::Threshold, 0.7}}, strict);
    CHECK(verify({"--compare", strict, "--same"}).status == 1);
    CHECK(verify({"--compare", strict, "--same", "--threshold", "0.7"}).status == 0);
}

TEST_CASE_FIXTURE(Clinic, "verify refuses bad questions with their cause") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--rule", "Sleep=bad & Fevr=yes -> yes"}, "Did you mean"},
        {{"--protected", "Ill"}, "not a feature"},
        {{"--given", "Fever=no"}, "--protected"},
        {{"--protected", "Sleep", "--given", "Fever=no"}, "none of Sleep"},
        {{"--cases", folder.write("rows.csv", "Fever\nno\n")}, "--protected"},
        {{"--engine", "search", "--robustness"}, "needs the whole diagram"},
        {{"--same"}, "--compare"},
        {{"--saved"}, "no saved rules"},
        {{"--argmax", "--compare-threshold", "0.2"}, "threshold"},
        {{"--compare", folder.path("absent.bif")}, "absent.bif"}};
    for (const auto& [options, cause] : cases) {
        const ProgramResult result = verify(options);
        CHECK(result.status == 2);
        CHECK(result.error.find(cause) != std::string::npos);
    }
}
