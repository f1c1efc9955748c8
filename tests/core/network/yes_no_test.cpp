#include "core/network/edit/roles.h"
#include "core/network/yes_no.h"

#include <doctest/doctest.h>

using namespace oddscope;

TEST_CASE("yes is found in either place and in any case") {
    for (const auto& [yes, no] : {std::pair{"TRUE", "FALSE"},
                                  {"Yes", "no"},
                                  {"present", "absent"},
                                  {"1", "0"},
                                  {"smoker", "Non-smoker"},
                                  {"ill", "not_ill"},
                                  {"Yes", "Unknown"},
                                  {"是", "否"}}) {
        CAPTURE(yes);
        CHECK(yesState({.states = {yes, no}}) == 0);
        CHECK(yesState({.states = {no, yes}}) == 1);
        CHECK(dashedState({.states = {yes, no}}) == 1);
        CHECK(dashedState({.states = {no, yes}}) == 0);
    }
}

TEST_CASE("other states do not read as yes and no") {
    for (const auto& [first, second] : {std::pair{"m", "f"}, {"1", "2"}, {"high", "low"}, {"n", "s"}, {"", "no"}}) {
        CAPTURE(first);
        CHECK(!yesState({.states = {first, second}}));
        CHECK(dashedState({.states = {first, second}}) == 0);
    }
    CHECK(!yesState({.states = {"yes", "no", "maybe"}}));
    CHECK(!dashedState({.states = {"yes", "no", "maybe"}}));
}

TEST_CASE("only the window's default makes yes positive") {
    const Network network{.variables = {{.name = "C", .states = {"TRUE", "FALSE"}, .table = {0.5, 0.5}}}};
    const Classifier plain = makeClassifier(network, {0}, {});
    CHECK(plain.positiveState == 1);
    CHECK(withYesPositive(network, plain).positiveState == 0);
    Project project{network};
    setRole(project, std::vector{0}, VariableRole::Class);
    CHECK(project.classifier.positiveState == 0);
}
