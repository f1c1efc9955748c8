#include "core/compile/focus.h"
#include "core/diagram/counting.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"
#include "core/explain/verify/bias.h"
#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/rules.h"
#include "core/formats/files.h"
#include "core/search/search_reasoner.h"
#include "tests/support/brute_force.h"
#include "tests/support/paths.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

struct Example {
    explicit Example(const std::string& name)
        : project(loadProject(sourcePath("resources/examples/" + name + ".oddscope")).project),
          diagram(compile(project.network, project.classifier)) {}

    Instance saved(int index) const {
        return toInstance(project.classifier, toEvidence(project.network, project.instances.at(index).observations));
    }

    Project project;
    Diagram diagram;
};

} // namespace

TEST_CASE("every example is complete, and compiles to what brute force gives") {
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("resources/examples"))) {
        if (file.path().extension() != ".oddscope") {
            continue;
        }
        INFO(file.path().string());
        const Project project = loadProject(file.path().string()).project;
        CHECK(!project.network.name.empty());
        CHECK(!project.network.description.empty());
        CHECK(!project.instances.empty());
        for (const Variable& variable : project.network.variables) {
            CHECK(!variable.label.empty());
            CHECK(variable.position.has_value());
        }
        if (file.path().stem() == "phishing") {
            continue;
        }
        const Diagram diagram = compile(project.network, project.classifier);
        CHECK(tableOfDiagram(diagram) == bruteDecisions(project.network, project.classifier));
        for (const Count& instances : countOutcomes(diagram).decisions) {
            CHECK(!instances.isZero());
        }
    }
}

TEST_CASE("phishing is too large to compile, and its mails get the decisions and proven reasons of their stories") {
    const Project project = loadProject(sourcePath("resources/examples/phishing.oddscope")).project;
    const Instance noneHeld(project.classifier.features.size(), unobserved);
    CHECK(secondsToCompile(project.network, project.classifier, noneHeld) > 3600);
    const auto reasoner = makeSearchReasoner(project.network, project.classifier, {.listSeconds = 0});
    std::vector<int> decisions;
    for (const NamedInstance& mail : project.instances) {
        const Answer answer =
            reasoner->explain({toInstance(project.classifier, toEvidence(project.network, mail.observations))});
        CHECK(answer.provenMinimal);
        decisions.push_back(answer.decision);
    }
    CHECK(decisions == std::vector{1, 1, 0, 0});
}

TEST_CASE("box-office does what section 2 of Shih, Choi and Darwiche says") {
    const Diagram diagram = Example("box-office").diagram;
    const Instance everything{1, 1, 1, 1}; // adapted screenplay, cinematography, famous cast, marketing
    CHECK(diagram.evaluate(everything) == 1);
    CHECK(diagram.evaluate(Instance{1, 0, 1, 0}) == 1);
    CHECK(settledDecision(diagram, {1, unobserved, 1, unobserved}) == 1);
    CHECK(minimumCardinalityExplanations(diagram, everything, Instance(4)).first(2) == std::vector<FeatureSet>{{0, 2}});
    CHECK(checkMonotonicity(diagram, featureEffects(diagram)).holds());
}

TEST_CASE("the other examples bear out their stories") {
    const Example screening("screening");
    CHECK(screening.diagram.evaluate(screening.saved(1)) == 0);

    const Example car("car-trouble");
    CHECK(car.diagram.evaluate(car.saved(3)) == impossible);

    const Example loan("loan");
    const int age =
        featureOfVariable(loan.project.network, loan.project.classifier, loan.project.protectedFeatures.at(0));
    CHECK(findBiasOfDecision(loan.diagram, {age}, loan.saved(0)).has_value());
    CHECK(!findBiasOfDecision(loan.diagram, {age}, loan.saved(2)).has_value());

    CHECK(Example("garden-birds").diagram.decisionCount() == 4);
    CHECK(Example("cold-or-allergy").project.classifier.classes.size() == 2);
}
