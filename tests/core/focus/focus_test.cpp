#include "core/base/error.h"
#include "core/compile/focus.h"
#include "core/compile/instance_focus.h"
#include "tests/support/brute_force.h"
#include "tests/support/focus_check.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("a focus decides as brute force does, with features held and unobserved") {
    int withUnobserved = 0;
    int withImpossible = 0;
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        INFO(seed);
        const auto [network, classifier] = randomCase(seed);
        Random random(seed);
        const Instance instance = randomFindings(random, network, classifier, seed % 2 == 0);
        std::vector<int> features;
        for (int feature = 0; feature < std::ssize(instance); ++feature) {
            if (random.below(2) == 0) {
                features.push_back(feature);
            }
        }
        random.shuffle(features);
        const Focus focus(instance, features);
        const Diagram diagram = focus.compile(network, classifier, {.order = focus.placesOf(features)});
        const std::vector<int> expected = bruteFocus(network, classifier, instance, focus.features());
        REQUIRE(tableOfDiagram(diagram) == expected);
        CHECK(diagram.order() == focus.placesOf(features));
        withUnobserved += focus.unobservedFeatures().empty() ? 0 : 1;
        withImpossible += std::ranges::count(expected, impossible) > 0 ? 1 : 0;
    }
    CHECK(withUnobserved > 20);
    CHECK(withImpossible > 10);
}

TEST_CASE("a focus speaks only for instances that are as it takes the other features") {
    const Focus focus({1, 0, unobserved, 2, unobserved}, {4, 1});
    CHECK(focus.heldFeatures() == std::vector{0, 3});
    CHECK(focus.unobservedFeatures() == std::vector{2});
    CHECK(focus.narrowed(Instance{1, 1, unobserved, 2, 0}) == Instance{1, 0});
    CHECK(focus.speaksFor({1, 1, unobserved, 2, 0}));
    CHECK(focus.departuresOf({unobserved, 1, 0, 2, 0}) == std::vector{0, 2});
}

TEST_CASE("a focus refuses held states that do not fit the classifier") {
    const RandomCase model = naiveFamily(3);
    CHECK(compileFocus(model.network, model.classifier, {1, unobserved, 0}).featureCount() == 1);
    for (const Instance& held : {Instance{1, unobserved}, {}, {1, 0, 0, unobserved}, {2, unobserved, 0}, {0, -2, 0}}) {
        CHECK_THROWS_AS(compileFocus(model.network, model.classifier, held), InputError);
        CHECK_THROWS_AS(secondsToCompile(model.network, model.classifier, held), InputError);
    }
}
