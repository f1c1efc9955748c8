#include "core/compile/compile.h"
#include "core/network/names.h"
#include "core/suggest/constant.h"
#include "core/suggest/suggestions.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"

#include <algorithm>
#include <doctest/doctest.h>
#include <set>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Names = std::vector<std::string>;

/// By going through every joint state of the network.
std::set<int> decisionsReached(const Network& network, const Classifier& classifier) {
    const std::vector<int> all = bruteDecisions(network, classifier);
    std::set<int> decisions(all.begin(), all.end());
    decisions.erase(impossible);
    return decisions;
}

/// Each part fails once in a thousand times. A gate is an OR that passes a failure on with `strength`.
Network faultTree(double strength) {
    Network network = sketchNetwork("A->Left; B->Left; C->Right; D->Right; Left->Top; Right->Top");
    for (Variable& variable : network.variables) {
        variable.states = {"Yes", "No"};
        variable.table = variable.parents.empty() ? std::vector{0.001, 0.999}
                                                  : std::vector{strength, 1 - strength, strength, 1 - strength,
                                                                strength, 1 - strength, 0.,       1.};
    }
    return network;
}

} // namespace

TEST_CASE("a fault tree's top event is predicted from its basic events") {
    for (const double strength : {1.0, 0.1}) {
        const Network network = faultTree(strength);
        const OfferedClassifier first = offerClassifiers(network).front();
        CHECK(first.purpose == Purpose::Predict);
        CHECK(namesOf(network, first.classifier.classes) == Names{"Top"});
        CHECK(namesOf(network, first.classifier.features) == Names{"A", "B", "C", "D"});
        CHECK(first.classifier.positiveState == 0);
        CHECK(first.classifier.threshold == (strength == 1 ? 0.5 : 4e-5));
        CHECK(offerFeatures(network, first.classifier.classes).classifier.features == first.classifier.features);
    }
}

TEST_CASE("a disease is diagnosed from its symptoms and the age, and the age is not diagnosed") {
    Network network = sketchNetwork("AgeGroup->Stage; AgeGroup->A; AgeGroup->B; AgeGroup->C; AgeGroup->D; Stage->A; "
                                    "Stage->B; Stage->C");
    const std::vector<OfferedClassifier> offers = offerClassifiers(network);
    CHECK(offers[0].purpose == Purpose::Diagnose);
    CHECK(namesOf(network, offers[0].classifier.classes) == Names{"Stage"});
    CHECK(namesOf(network, offers[0].classifier.features) == Names{"AgeGroup", "A", "B", "C"});
    CHECK(offers[1].purpose == Purpose::Predict);
    network[0].name = "Damage";
    CHECK(offerClassifiers(network, 1).front().classifier.classes == std::vector{0});
}

TEST_CASE("features that would slow the compile are named as left out") {
    const OfferedClassifier first = offerClassifiers(naiveFamily(70).network, 1).front();
    CHECK(!first.leftOut.empty());
    CHECK(first.classifier.features.size() + first.leftOut.size() == 70);
}

TEST_CASE("a network with little to offer still gets a classifier") {
    CHECK(offerClassifiers({}).empty());
    CHECK(offerClassifiers(sketchNetwork("A->B")).front().classifier.features.size() == 1);
    CHECK(offerClassifiers(sketchNetwork("A; B")).front().classifier.classes.size() == 1);
}

TEST_CASE("offers reach several decisions, constant diagrams are known, and the threshold for them helps") {
    int offered = 0;
    int helped = 0;
    for (std::uint64_t seed = 1; seed <= 80; ++seed) {
        CAPTURE(seed);
        auto [network, classifier] = randomCase(seed);
        for (const OfferedClassifier& offer : offerClassifiers(network)) {
            if (offer.classifier.features.size() > 1) {
                ++offered;
                CHECK(decisionsReached(network, offer.classifier).size() > 1);
            }
        }
        const std::set<int> reached = decisionsReached(network, classifier);
        CHECK(constantDecision(compile(network, classifier)) ==
              (reached.size() == 1 ? std::optional(*reached.begin()) : std::nullopt));
        if (const std::optional<Classifier> better = withDecidingRule(network, classifier)) {
            helped += reached.size() == 1 ? 1 : 0;
            CHECK(decisionsReached(network, *better).size() > 1);
        }
    }
    CHECK(offered > 80);
    CHECK(helped > 5);
}
