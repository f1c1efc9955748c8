#include "core/compile/default_classifier.h"
#include "core/network/graph.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

TEST_CASE("the default classifier takes an influential class and the leaves that bear on it") {
    Network network = sketchNetwork("Idle->A; C->A; C->B; C->D; C->E; Apart->F");
    network[1].table = {0.9, 0.1, 0.2, 0.8, 0.9, 0.1, 0.2, 0.8};
    network[2].table = {0.5, 0.5};
    network[3].table = network[4].table = network[5].table = {0.8, 0.2, 0.2, 0.8};
    const Suggestion suggestion = suggestClassifier(network);
    CHECK(suggestion.classifier == makeClassifier(network, {2}, {1, 3, 4, 5}));
    CHECK(suggestion.leftOut.empty());
    CHECK(suggestFeatures(network, {7}).classifier.features == std::vector{6});
    CHECK(suggestClassifier({}).classifier.classes.empty());

    RandomCase large = naiveFamily(70);
    large.network[70].table = {0.99, 0.01, 0.01, 0.99};
    large.network[1].table = {0.5, 0.5, 0.5, 0.5};
    const Suggestion some = suggestClassifier(large.network);
    CHECK(some.classifier.features.size() + some.leftOut.size() == 70);
    CHECK(std::ranges::count(some.classifier.features, 70) == 1);
    CHECK(std::ranges::count(some.leftOut, 1) == 1);
}

TEST_CASE("the default class is the disease, and not the root that makes it likelier") {
    Network network = sketchNetwork("Sex->Disease->A; Disease->B; Disease->C; Disease->D; Disease->E; Disease->F");
    network[0].table = {0.5, 0.5};
    network[1].table = {0.75, 0.25, 0.25, 0.75};
    for (const int symptom : leavesOf(network)) {
        network[symptom].table = {0.6, 0.4, 0.4, 0.6};
    }
    CHECK(suggestClassifier(network).classifier == makeClassifier(network, {1}, leavesOf(network)));
}
