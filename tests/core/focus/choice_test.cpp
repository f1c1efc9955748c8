#include "core/advice/focus_choice.h"
#include "core/base/error.h"
#include "core/diagram/paths.h"
#include "core/inference/inference.h"
#include "tests/support/focus_check.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <numeric>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

FocusDiagram chosenFor(const RandomCase& model, const Instance& instance, const std::vector<int>& change = {}) {
    return chooseFocus(model.network, model.classifier, instance,
                       rankFeatures(model.network, model.classifier, instance), change);
}

/// The fewest features that must change for another decision; INT_MAX where none can.
int distanceToAnother(const std::vector<int>& stateCounts, const std::vector<int>& decisions, const Instance& from) {
    const std::vector<Instance> all = allInstances(stateCounts);
    const int own = decisions[std::ranges::find(all, from) - all.begin()];
    int least = INT_MAX;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (decisions[index] != own && decisions[index] != impossible) {
            least = std::min(least, std::inner_product(from.begin(), from.end(), all[index].begin(), 0, std::plus(),
                                                       std::not_equal_to()));
        }
    }
    return least;
}

} // namespace

TEST_CASE("a chosen focus is exact, and holds only what the instance gives") {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        INFO(seed);
        const RandomCase model = randomCase(seed);
        Random random(seed);
        const Instance instance = randomFindings(random, model.network, model.classifier, seed % 2 == 0);
        const auto [focus, diagram] = chosenFor(model, instance);
        REQUIRE(tableOfDiagram(diagram) == bruteFocus(model.network, model.classifier, instance, focus.features()));
        CHECK(focus.speaksFor(instance));
        const Instance states = focus.narrowed(instance);
        CHECK(std::ranges::is_partitioned(diagram.order(), [&](int place) { return states[place] != unobserved; }));
    }
}

TEST_CASE("a chosen focus shows a smallest change of the decision, and stays small") {
    int farFromAnother = 0;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        INFO(seed);
        const RandomCase model = seed % 2 == 0 ? naiveFamily(12, seed) : clusterFamily(3, 4, seed);
        const Diagram whole = compile(model.network, model.classifier);
        Random random(seed);
        const Instance instance = randomFindings(random, model.network, model.classifier, false);
        const auto [focus, diagram] = chosenFor(model, instance);
        const int robustness = distanceToAnother(whole.shape().stateCounts, tableOfDiagram(whole), instance);
        CHECK(distanceToAnother(diagram.shape().stateCounts, tableOfDiagram(diagram), focus.narrowed(instance)) ==
              robustness);
        CHECK(focus.features().size() < 12);
        CHECK(diagram.decisionNodeCount() <= 30);
        farFromAnother += robustness > 1 && robustness < INT_MAX ? 1 : 0;
    }
    CHECK(farFromAnother > 5);
}

TEST_CASE("a classifier of hundreds of features has a focus that agrees with inference") {
    const RandomCase model = naiveFamily(300);
    const auto& [network, classifier] = model;
    Random random(3);
    Instance instance = randomFindings(random, network, classifier, false);
    const auto [focus, diagram] = chosenFor(model, instance);
    REQUIRE(diagram.decisionNodeCount() > 0);
    std::set<int> decisions;
    for (int step = 0; step < 40; ++step) {
        const Instance states = stepPath(diagram, focus.narrowed(instance), diagram.root(), Step::Next).instance;
        for (std::size_t place = 0; place < states.size(); ++place) {
            instance[focus.features()[place]] = states[place];
        }
        CHECK(diagram.evaluate(states) ==
              classify(network, classifier, toEvidence(network, classifier, instance)).decision);
        decisions.insert(diagram.evaluate(states));
    }
    CHECK(decisions.size() == 2);

    const std::vector<int> change{7, 70, 170};
    CHECK(chosenFor(model, instance, change).focus.placesOf(change).size() == change.size());
    std::vector<int> all(300);
    std::iota(all.begin(), all.end(), 0);
    CHECK_THROWS_AS(focusOn(network, classifier, instance, all), LimitError);
}

TEST_CASE("features rank by their weight, in turn with those that are unobserved") {
    Network network = sketchNetwork("C->A; C->B; C->D; C->E");
    const std::vector<double> strengths{0.55, 0.9, 0.7, 0.8};
    for (int variable = 1; variable <= 4; ++variable) {
        const double strength = strengths[variable - 1];
        network[variable].table = {strength, 1 - strength, 1 - strength, strength};
    }
    const Classifier classifier = makeClassifier(network, {0}, {1, 2, 3, 4});
    CHECK(rankFeatures(network, classifier, {0, 1, 0, 1}) == std::vector{1, 3, 2, 0});
    CHECK(rankFeatures(network, classifier, {0, unobserved, 0, unobserved}) == std::vector{2, 1, 0, 3});
}
