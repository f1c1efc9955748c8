#include "core/base/error.h"
#include "core/network/edit/arcs.h"
#include "core/network/edit/reshape.h"
#include "core/network/edit/roles.h"
#include "core/network/edit/states.h"
#include "core/network/edit/terms.h"
#include "core/network/edit/variables.h"
#include "core/network/names.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/random_edits.h"

#include <cmath>
#include <doctest/doctest.h>

#include <algorithm>

namespace oddscope {
namespace {

using testing::sketchNetwork;

/// Every joint state of the network.
std::vector<Evidence> worldsOf(const Network& network) {
    std::vector<int> stateCounts;
    for (const Variable& variable : network.variables) {
        stateCounts.push_back(variable.stateCount());
    }
    return testing::allInstances(stateCounts);
}

double entryAt(const Network& network, int variable, const Evidence& world) {
    return network[variable].row(jointIndex(network, network[variable].parents, world))[world[variable]];
}

Project smallProject(Random& random) {
    return {.network = testing::randomNetwork(random, {.variables = 5, .zeroShare = 0.1})};
}

/// X, C, A and B are 0 to 3, and every part of the project mentions some of them.
Project furnishedProject() {
    Project project{.network = sketchNetwork("X->C->A[3]; C->B")};
    project.classifier = makeClassifier(project.network, {1}, {2, 3});
    project.baselines = {{2, 2}, {3, 1}};
    project.instances = {{"saved", {{2, 1}, {3, 0}}}};
    project.rules = {{{{2, 1}, {2, 2}}, {{1, 1}}}, {{{3, 0}}, {{1, 0}}}};
    project.protectedFeatures = {3};
    project.featureOrder = {3, 2};
    project.intervals = {{2, {1, 2}}, {3, {5}}};
    project.terms = {{2, 4, 1, Freedom::OnlyDown}, {3, 1, 7, Freedom::OnlyUp}};
    project.aliases = {{{2, 1}, "middle"}, {{2, 2}, "top"}, {{3, 0}, "none"}};
    return project;
}

TEST_CASE("a new arc keeps every probability, and removing it again restores the table exactly") {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Project before = smallProject(random);
        const Arc arc{random.below(5), random.below(5)};
        Project project = before;
        const std::vector<int> cycle = addArc(project, arc);
        if (!cycle.empty()) {
            CHECK(project == before);
            CHECK((cycle.front() == arc.child && cycle.back() == arc.parent));
            for (std::size_t step = 1; step < cycle.size(); ++step) {
                CHECK(hasArc(project.network, {cycle[step - 1], cycle[step]}));
            }
        } else if (!hasArc(before.network, arc)) {
            validate(project.network);
            CHECK(hasArc(project.network, arc));
            for (const Evidence& world : worldsOf(before.network)) {
                CHECK(entryAt(project.network, arc.child, world) == entryAt(before.network, arc.child, world));
            }
            removeArc(project, arc);
            CHECK(project == before);
        }
    }
}

TEST_CASE("a removed parent is averaged out") {
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const Project before = smallProject(random);
        const int child = random.below(5);
        for (const int parent : before.network[child].parents) {
            Project project = before;
            removeArc(project, {parent, child});
            for (Evidence world : worldsOf(before.network)) {
                double sum = 0;
                for (world[parent] = 0; world[parent] < before.network[parent].stateCount(); ++world[parent]) {
                    sum += entryAt(before.network, child, world);
                }
                CHECK(entryAt(project.network, child, world) ==
                      doctest::Approx(sum / before.network[parent].stateCount()));
            }
        }
    }
}

TEST_CASE("states take their numbers with them") {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const Project before = smallProject(random);
        const int variable = random.below(5);
        const int count = before.network[variable].stateCount();
        Project project = before;
        addState(project, variable, "extra");
        moveState(project, variable, random.below(count + 1), random.below(count + 1));
        validate(project.network);
        for (const Evidence& world : worldsOf(before.network)) {
            Evidence moved = world;
            moved[variable] = stateNamed(project.network[variable], before.network[variable].states[world[variable]]);
            CHECK(testing::bruteProbability(project.network, moved) ==
                  testing::bruteProbability(before.network, world));
        }
    }
}

TEST_CASE("removing a state rescales the rows that summed to 1, and only those") {
    Project project{.network = sketchNetwork("P[3]->A[3]")};
    project.network[1].table = {0.5, 0.125, 0.375, 1, 0, 0, 0.5, 0.5, 0.25};
    removeState(project, 1, 0);
    CHECK(project.network[1].table == std::vector{0.25, 0.75, 0.5, 0.5, 0.5, 0.25});
    removeState(project, 0, 1);
    CHECK(project.network[1].table == std::vector{0.25, 0.75, 0.5, 0.25});
    CHECK_THROWS_AS(removeState(project, 0, 0), InputError);
}

TEST_CASE("the project follows a removed variable") {
    Project project = furnishedProject();
    removeVariables(project, std::vector{0, 2});
    CHECK(project.classifier == makeClassifier(project.network, {0}, {1}));
    CHECK(project.baselines == std::vector<Observation>{{1, 1}});
    CHECK(project.instances[0].observations == std::vector<Observation>{{1, 0}});
    CHECK(project.rules == std::vector<IfThenRule>{{{{1, 0}}, {{0, 0}}}});
    CHECK(project.protectedFeatures == std::vector{1});
    CHECK(project.featureOrder == std::vector{1});
    CHECK(project.intervals == std::vector<Intervals>{{1, {5}}});
    CHECK(project.terms == std::vector<FeatureTerms>{{1, 1, 7, Freedom::OnlyUp}});
    CHECK(project.aliases == std::vector<CellAlias>{{{1, 0}, "none"}});
}

TEST_CASE("aliases and directions keep their meaning when states move or go") {
    Project project = furnishedProject();
    moveState(project, 3, 0, 1);
    removeState(project, 2, 1);
    CHECK(project.terms == std::vector<FeatureTerms>{{2, 4, 1, Freedom::OnlyDown}, {3, 1, 7, Freedom::OnlyDown}});
    CHECK(project.aliases == std::vector<CellAlias>{{{2, 1}, "top"}, {{3, 1}, "none"}});
    setAlias(project, {{2, 0}, "top"});
    setAlias(project, {{3, 0}, "top"});
    CHECK(project.aliases == std::vector<CellAlias>{{{2, 0}, "top"}, {{3, 1}, "none"}, {{3, 0}, "top"}});
}

TEST_CASE("a protected feature is locked until the user says otherwise, and default terms are not kept") {
    Project project = furnishedProject();
    setTerms(project, {2});
    setTerms(project, {3});
    CHECK(project.terms.empty());
    CHECK(freedomOf(project, 2) == Freedom::Any);
    CHECK(freedomOf(project, 3) == Freedom::Locked);
    setTerms(project, {3, 1, 7, Freedom::OnlyUp});
    setTerms(project, {2, 4, 1, Freedom::OnlyDown});
    CHECK(freedomOf(project, 3) == Freedom::OnlyUp);
    CHECK(testCosts(project) == std::vector<double>{4, 1});
    CHECK_THROWS_AS(setTerms(project, {2, 0}), InputError);
    CHECK_THROWS_AS(setTerms(project, {2, 1, std::nan("")}), InputError);
    CHECK(project == furnishedProject());
}

TEST_CASE("the project follows moved and removed states") {
    Project project = furnishedProject();
    moveState(project, 1, 1, 0);
    CHECK(project.classifier.positiveState == 0);
    CHECK(project.rules[0].conclusion == std::vector<Observation>{{1, 0}});
    removeState(project, 2, 1);
    CHECK(project.baselines == std::vector<Observation>{{2, 1}, {3, 1}});
    CHECK(project.instances[0].observations == std::vector<Observation>{{3, 0}});
    CHECK(project.rules[0].conditions == std::vector<Observation>{{2, 1}});
    CHECK(project.intervals == std::vector<Intervals>{{3, {5}}});
    addState(project, 2, "extra");
    removeState(project, 2, 1);
    CHECK(project.rules.size() == 1);
}

TEST_CASE("a default rule follows the number of class states, and a chosen one stays") {
    Project project = furnishedProject();
    addState(project, 1, "third");
    CHECK(project.classifier.rule == Rule::MostProbable);
    removeState(project, 1, 2);
    CHECK(project.classifier == furnishedProject().classifier);
    project.classifier.threshold = 0.3;
    addState(project, 1, "third");
    CHECK(project.classifier.rule == Rule::Threshold);
    CHECK(project.classifier.threshold == 0.3);
}

TEST_CASE("roles exclude each other, and the order and the protected features follow them") {
    Project project = furnishedProject();
    setRole(project, std::vector{3}, VariableRole::Class);
    setRole(project, std::vector{0}, VariableRole::Feature);
    CHECK(rolesOf(project.network, project.classifier) ==
          std::vector{VariableRole::Feature, VariableRole::Class, VariableRole::Feature, VariableRole::Class});
    CHECK(project.classifier.rule == Rule::MostProbable);
    CHECK(project.featureOrder == std::vector{2, 0});
    CHECK(project.protectedFeatures.empty());
}

TEST_CASE("pasted variables keep their arcs, tables and intervals under new names") {
    Project project = furnishedProject();
    project.network[2].position = Position{1, 2};
    CHECK(pasteVariables(project, copyVariables(project, std::vector{2, 1}), {10, 20}) == std::vector{4, 5});
    validate(project.network);
    CHECK(namesOf(project.network, std::vector{4, 5}) == std::vector<std::string>{"C2", "A2"});
    CHECK(project.network[4].parents.empty());
    CHECK(project.network[5].parents == std::vector{4});
    CHECK(project.network[5].table == project.network[2].table);
    CHECK(project.network[5].position == Position{11, 22});
    CHECK(project.classifier == makeClassifier(project.network, {1}, {2, 3, 5}));
    CHECK(project.intervals.back() == Intervals{5, {1, 2}});
    CHECK(project.terms.back() == FeatureTerms{5, 4, 1, Freedom::OnlyDown});
    CHECK(project.aliases.back() == CellAlias{{5, 2}, "top"});
    CHECK(unusedVariableName(project.network, "A2") == "A3");
}

TEST_CASE("empty and taken names are refused") {
    Project project = furnishedProject();
    CHECK_THROWS_AS(renameVariable(project, 0, "C"), InputError);
    CHECK_THROWS_AS(renameVariable(project, 0, ""), InputError);
    CHECK_THROWS_AS(renameState(project, 0, 0, "s1"), InputError);
    CHECK_THROWS_AS(addState(project, 0, ""), InputError);
    CHECK_THROWS_AS(addVariable(project, "New", {"a", "a"}), InputError);
    CHECK_THROWS_AS(addVariable(project, "New", {"a"}), InputError);
    CHECK(project == furnishedProject());
}

TEST_CASE("a table cannot grow past the limit") {
    Project project{.network = sketchNetwork("A[2000]->B[2000]; C")};
    REQUIRE(project.network[1].table.size() == mostEditedEntries);
    const Project before = project;
    CHECK_THROWS_AS((void)addArc(project, {2, 1}), InputError);
    CHECK_THROWS_AS(addState(project, 0, "extra"), InputError);
    CHECK(project == before);
}

TEST_CASE("random edits leave a valid project, or the old one when they are refused") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Project project = furnishedProject();
        for (int step = 0; step < 60; ++step) {
            const Project before = project;
            try {
                testing::editAtRandom(project, random);
            } catch (const InputError&) {
                CHECK(project == before);
            }
            validate(project.network);
            if (!project.classifier.classes.empty() && !project.classifier.features.empty()) {
                validate(project.network, project.classifier);
            }
            CHECK((project.featureOrder.empty() ||
                   std::ranges::is_permutation(project.featureOrder, project.classifier.features)));
            for (const Observation& observation : project.instances[0].observations) {
                CHECK(observation.state < project.network.variables.at(observation.variable).stateCount());
            }
        }
    }
}

} // namespace
} // namespace oddscope
