#include "tests/core/formats/samples.h"

#include <cmath>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

Project versionOne() {
    Project project = {.network = lawn(),
                       .classifier = {{0}, {1, 2}, Rule::Threshold, 0.25, 2},
                       .baselines = {{1, 1}},
                       .instances = {{"This morning", {{1, 0}, {2, 1}}}},
                       .rules = {{{{2, 0}}, {{0, 2}}, true}},
                       .protectedFeatures = {1},
                       .featureOrder = {2, 1},
                       .intervals = {{0, {0.1, 7.5}}}};
    project.network.description = "Did it rain?";
    return project;
}

/// With every key that release 0.2 has added.
Project versionOneExtended() {
    Project project = versionOne();
    project.terms = {{1, 0.125, 30, Freedom::OnlyUp}, {2, 1, 1, Freedom::Locked}};
    project.aliases = {{{1, 1}, "running"}};
    project.inHand = {
        {{1, 0}}, {{2, 1}}, "tables/lawns.xlsx", "GBK", "May & June", ",", 0, std::vector<std::string>{"-", "n/a"}};
    return project;
}

std::string changed(std::string_view from, std::string_view to) {
    return edited(sample("version-1.oddscope"), from, to);
}

void checkSurvives(const Project& project) {
    const LoadedProject loaded = parseProject(projectText(project), "file");
    CHECK(loaded.project == project);
    CHECK(loaded.warnings.empty());
}

} // namespace

// Users hold files like these samples. A new key gets a new sample, and the old ones stay as they are.
TEST_CASE("the projects of every release open whole") {
    for (const auto& [name, expected] :
         {std::pair("version-1.oddscope", versionOne()), {"version-1-extended.oddscope", versionOneExtended()}}) {
        const LoadedProject loaded = parseProject(sample(name), name);
        CHECK(loaded.project == expected);
        CHECK(loaded.warnings.empty());
    }
}

TEST_CASE("a project is written with one row to a line") {
    CHECK(projectText(versionOne()) == sample("version-1.oddscope"));
    CHECK(projectText(versionOneExtended()) == sample("version-1-extended.oddscope"));
}

TEST_CASE("the present instance and the table of cases come back") {
    Project project = versionOne();
    project.inHand = {{{1, 0}}, {{2, 1}}, "../tables/\"lawns\".csv", "GBK", "May & June",
                      ",",      2,        std::vector<std::string>()};
    checkSurvives(project);
    checkRefused(edited(projectText(project), "rows\": 2", "rows\": 1.5"), "cases_header_rows: Expected a whole");
    checkRefused(edited(projectText(project), "\",\"", "\";\""), "cases_decimal_mark: Expected");
}

TEST_CASE("costs, locks and aliases come back, and mistakes in them are located") {
    Project project = versionOne();
    project.aliases = {{{1, 1}, "\"running\""}, {{1, 0}, ""}, {{0, 2}, "大雨"}};
    for (const Freedom freedom : {Freedom::Any, Freedom::OnlyUp, Freedom::OnlyDown, Freedom::Locked}) {
        project.terms = {{1, 0.125, 1, freedom}, {2, 1, 30}};
        checkSurvives(project);
    }
    const std::string text = projectText(project);
    checkRefused(edited(text, "0.125", "0"), "terms[0].test_cost: A cost of \"Hose\" must lie between");
    checkRefused(edited(text, "\"locked\"", "\"shut\""), "terms[0].change: Expected one of these: any, only-up");
    checkRefused(edited(text, "\"Grass\", \"change_cost", "\"Hose\", \"change_cost"),
                 "terms[1]: \"Hose\" is listed twice");
    checkRefused(edited(text, "\"state\": \"on\"", "\"state\": \"up\""), "aliases[0].state: \"up\" is not a state");
}

TEST_CASE("unfinished work is kept as it is") {
    checkSurvives({});
    Project project = versionOne();
    project.network[0].table = {0, 0, 0};
    project.network[1].table = {30, -0.1};
    project.network[1].name = "";
    project.network[2].states[0] = "";
    project.classifier = {.features = {1}};
    checkSurvives(project);
}

TEST_CASE("a project's numbers come back exactly") {
    Project project = versionOne();
    project.network[0].table = {5e-324, 0.1 + 0.2, std::nextafter(1.0, 0.0)};
    project.network[1].table = {1.2345678901234567e19, 1.7e308};
    project.network[1].position = Position{-1.0 / 3, 1e-7};
    project.classifier.threshold = 2.0 / 3;
    checkSurvives(project);
    project.network[0].table[0] = std::nan("");
    CHECK_THROWS_AS(projectText(project), InputError);
}

TEST_CASE("a newer project is refused by its version, whatever else it holds") {
    checkRefused(R"({"format": "oddscope", "version": 2, "variables": 0})",
                 "version 2 and comes from a newer Oddscope");
}

TEST_CASE("mistakes in a project are located") {
    checkRefused(changed("\"lawn\",", "lawn,"), "file:4:11: The file is not valid JSON");
    checkRefused(changed("[0.4, 0.6]", "[0.4]"), "file: variables[2].table[2]: Expected a list with a number");
    checkRefused(changed("[0.4, 0.6],", ""), "variables[2].table: The table of \"Grass\"");
    checkRefused(changed("[0.4, 0.6]", "[0.4, 1e999]"), "too large");
    checkRefused(changed("[\"Hose\", \"on\"]", "[\"Hose\", \"up\"]"), "baselines[0][1]: \"up\" is not a state");
    checkRefused(changed("[\"Rain\", \"Hose\"]", "[\"Rain\", \"Grass\"]"), "cycle");
    checkRefused(changed("\"Hose\",", "\"Grass\","), "classifier.features[1]: \"Grass\" is listed twice");
    checkRefused(changed("\"threshold\",", "\"vote\","), "classifier.rule: Expected");
    checkHolds(warningsOf(changed("\"label\"", "\"lable\"")), "unknown key \"lable\"");
    checkHolds(warningsOf(changed("[0.1, 7.5]", "[0.1]")), "do not fit");
}
