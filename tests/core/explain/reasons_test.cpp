#include "core/base/error.h"
#include "core/compile/compile.h"
#include "core/explain/explainer.h"
#include "core/explain/minimum_cardinality.h"
#include "core/explain/partial.h"
#include "core/explain/sampling.h"
#include "core/reasoner/reasoner.h"
#include "tests/support/decision_table.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;
using Sets = DecisionTable::Sets;

namespace {

/// Calls `check` with seeded tables and instances, whole and partial, that have a decision.
void forEachDecidedInstance(const std::function<void(const DecisionTable&, const Instance&)>& check) {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        CAPTURE(seed);
        const DecisionTable table(seed);
        Random random(seed);
        for (int round = 0; round < 8; ++round) {
            const Instance instance = table.randomInstance(random, round % 2 == 0 ? 0 : 0.2);
            if (table.reachable(instance).size() == 1) {
                check(table, instance);
            }
        }
    }
}

/// Also checks the order and the count, and that no set comes twice.
template <typename List>
Sets listed(const List& family) {
    const std::vector<FeatureSet> list = family.first(SIZE_MAX);
    Sets sets(list.begin(), list.end());
    CHECK(std::ranges::is_sorted(list, {}, &FeatureSet::size));
    CHECK(sets.size() == list.size());
    CHECK(family.count() == Count(list.size()));
    return sets;
}

Sets minimalHittingSets(int featureCount, const Sets& sets) {
    return minimalSets(featureCount, [&](const FeatureSet& hitter) {
        return std::ranges::all_of(
            sets, [&](const FeatureSet& set) { return std::ranges::find_first_of(set, hitter) != set.end(); });
    });
}

Role roleIn(const Sets& reasons, int feature) {
    const auto count =
        std::ranges::count_if(reasons, [&](const FeatureSet& set) { return std::ranges::binary_search(set, feature); });
    if (count == 0) {
        return Role::None;
    }
    return count == std::ssize(reasons) ? Role::Every : Role::Some;
}

/// Only its shape matters, since the reasons come from the diagram.
RandomCase caseShapedAs(const Diagram& diagram) {
    std::string sketch = "C[" + std::to_string(diagram.decisionCount()) + "]";
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        sketch += "; F" + std::to_string(feature) + "[" + std::to_string(diagram.stateCount(feature)) + "]";
    }
    RandomCase shaped{sketchNetwork(sketch), {{0}, std::vector<int>(diagram.featureCount()), Rule::MostProbable}};
    std::iota(shaped.classifier.features.begin(), shaped.classifier.features.end(), 1);
    return shaped;
}

Answer explain(const Diagram& diagram, const Instance& instance, std::size_t steps = SIZE_MAX,
               const Control& control = Control::none()) {
    const auto [network, classifier] = caseShapedAs(diagram);
    return makeDiagramReasoner(network, classifier, diagram, steps)->explain({instance}, control);
}

} // namespace

TEST_CASE("all reasons match brute force, and are each other's minimal hitting sets") {
    forEachDecidedInstance([](const DecisionTable& table, const Instance& instance) {
        const int featureCount = table.diagram().featureCount();
        const Answer explanation = explain(table.diagram(), instance);
        const Sets sufficient = listed(explanation.sufficient);
        const Sets contrastive = listed(explanation.contrastive);
        CHECK((explanation.sufficient.complete && explanation.contrastive.complete && !explanation.cutShort));
        CHECK(sufficient == table.sufficientReasons(instance));
        CHECK(contrastive == table.contrastiveReasons(instance));
        CHECK(sufficient == minimalHittingSets(featureCount, contrastive));
        CHECK(contrastive == minimalHittingSets(featureCount, sufficient));
        for (int feature = 0; feature < featureCount; ++feature) {
            CHECK(explanation.roles[feature] == roleIn(sufficient, feature));
        }
    });
}

TEST_CASE("the quick answer has a shortest reason, the robustness and the shortest contrastive reasons") {
    forEachDecidedInstance([](const DecisionTable& table, const Instance& instance) {
        const Answer quick = explain(table.diagram(), instance, 0);
        const Sets nearest = shortestOf(table.contrastiveReasons(instance));
        CHECK(quick.decision == *table.reachable(instance).begin());
        CHECK(quick.provenShortest);
        CHECK(shortestOf(table.sufficientReasons(instance)).contains(quick.reason));
        CHECK(listed(quick.contrastive) == nearest);
        CHECK(quick.robustness.number().value_or(0) == (nearest.empty() ? 0 : std::ssize(*nearest.begin())));
    });
}

TEST_CASE("one explainer serves row after row") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const DecisionTable table(seed);
        Explainer explainer(table.diagram());
        for (const Instance& instance : table.instances()) {
            const Verdict verdict = explainer.explain(instance);
            CHECK(verdict.decision == table.decision(instance));
            CHECK(verdict.reason == Explainer(table.diagram()).explain(instance).reason);
            CHECK(verdict.robustness == (verdict.hasReasons() ? table.robustness(instance) : std::nullopt));
        }
    }
}

TEST_CASE("naive Bayes takes the ranked short cut, with the same answers as the full lists") {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const RandomCase naive = naiveFamily(14, seed);
        const Diagram diagram = compile(naive.network, naive.classifier);
        REQUIRE(RankedDiagram::of(diagram));
        NetworkSampler sampler(naive.network, naive.classifier);
        Random random(seed);
        for (int round = 0; round < 30; ++round) {
            const Instance instance = sampler.draw(random);
            const Verdict verdict = Explainer(diagram).explain(instance);
            const Answer full = explain(diagram, instance);
            CHECK(shortestOf(listed(full.sufficient)).contains(verdict.reason));
            CHECK(verdict.robustness == std::ssize(full.contrastive.first(1).at(0)));
        }
    }
}

TEST_CASE("a search that is cut short still gives a sufficient reason, and claims no more than it knows") {
    int unproven = 0;
    forEachDecidedInstance([&](const DecisionTable& table, const Instance& instance) {
        const Sets reasons = table.sufficientReasons(instance);
        for (const std::size_t steps : {0, 10}) {
            const Verdict verdict = Explainer(table.diagram(), steps).explain(instance);
            CHECK((verdict.provenShortest ? shortestOf(reasons) : reasons).contains(verdict.reason));
            unproven += verdict.provenShortest ? 0 : 1;
        }
    });
    CHECK(unproven > 0);
}

TEST_CASE("a listing that meets its limit says so, and calls a role unknown where it is") {
    int unknown = 0;
    forEachDecidedInstance([&](const DecisionTable& table, const Instance& instance) {
        const Sets reasons = table.sufficientReasons(instance);
        const Answer cut = explain(table.diagram(), instance, 8);
        CHECK(std::ranges::includes(reasons, listed(cut.sufficient)));
        CHECK((!cut.sufficient.complete || listed(cut.sufficient) == reasons));
        CHECK((!cut.contrastive.complete || listed(cut.contrastive) == table.contrastiveReasons(instance)));
        for (int feature = 0; feature < table.diagram().featureCount(); ++feature) {
            const bool isUnknown = cut.roles[feature] == Role::Unknown;
            CHECK((isUnknown ? cut.cutShort : cut.roles[feature] == roleIn(reasons, feature)));
            unknown += isUnknown ? 1 : 0;
        }
    });
    CHECK(unknown > 0);
}

TEST_CASE("a contrasting instance changes exactly its reason, and the decision") {
    forEachDecidedInstance([](const DecisionTable& table, const Instance& instance) {
        const auto [network, classifier] = caseShapedAs(table.diagram());
        const auto reasoner = makeDiagramReasoner(network, classifier, table.diagram());
        const Answer answer = reasoner->explain({instance});
        for (const FeatureSet& reason : table.contrastiveReasons(instance)) {
            const Instance other = reasoner->changeFor(answer, reason).instance;
            CHECK(table.decision(other) != impossible);
            CHECK_FALSE(table.reachable(instance).contains(table.decision(other)));
            for (int feature = 0; feature < table.diagram().featureCount(); ++feature) {
                const bool changed = instance[feature] != unobserved && other[feature] != instance[feature];
                CHECK(changed == std::ranges::binary_search(reason, feature));
            }
        }
    });
}

TEST_CASE("MC explanations match brute force for any baselines") {
    Random random(1);
    forEachDecidedInstance([&](const DecisionTable& table, const Instance& instance) {
        if (isWhole(instance)) {
            const Instance baselines = table.randomInstance(random);
            CHECK(listed(minimumCardinalityExplanations(table.diagram(), instance, baselines)) ==
                  table.minimumCardinality(instance, baselines));
        }
    });
}

TEST_CASE("baselines are the first states, or the last for a threshold decision with the class's first state") {
    const Network network = sketchNetwork("C[3]->A[3]; C->B");
    const int a = network.find("A").value();
    Classifier classifier = makeClassifier(network, {network.find("C").value()}, {a, network.find("B").value()});
    CHECK(baselinesFor(network, classifier, 0) == Instance{0, 0});

    classifier.rule = Rule::Threshold;
    classifier.positiveState = 2;
    CHECK(baselinesFor(network, classifier, 0) == Instance{2, 1});
    CHECK(baselinesFor(network, classifier, 1) == Instance{0, 0});
    classifier.positiveState = 0;
    CHECK(baselinesFor(network, classifier, 0) == Instance{0, 0});
    CHECK(baselinesFor(network, classifier, 1) == Instance{2, 1});
    CHECK(baselinesFor(network, classifier, 1, std::vector<Observation>{{a, 1}}) == Instance{1, 1});
}

TEST_CASE("partial instances and single changes match brute force") {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        CAPTURE(seed);
        const DecisionTable table(seed);
        const auto settled = [&](const Instance& partial) -> std::optional<int> {
            const std::set<int> reached = table.reachable(partial);
            return reached.size() > 1 ? std::nullopt : std::optional(reached.empty() ? impossible : *reached.begin());
        };
        Random random(seed);
        const Instance partial = table.randomInstance(random, static_cast<double>(seed % 3) / 4);
        CHECK(settledDecision(table.diagram(), partial) == settled(partial));
        CHECK(explain(table.diagram(), partial).sufficient.count().isZero() == (table.reachable(partial).size() != 1));

        const auto after = decisionsAfterOneChange(table.diagram(), partial);
        for (int feature = 0; feature < table.diagram().featureCount(); ++feature) {
            Instance changed = partial;
            for (changed[feature] = 0; changed[feature] < table.diagram().stateCount(feature); ++changed[feature]) {
                CHECK(after[feature][changed[feature]] == settled(changed));
            }
        }
        const auto found = findCompletion(
            table.diagram(), partial, [](int decision) { return decision == 1; }, table.randomInstance(random));
        REQUIRE(found.has_value() == table.reachable(partial).contains(1));
        if (found) {
            CHECK(table.decision(*found) == 1);
            CHECK(std::ranges::equal(partial, *found, [](int a, int b) { return a == unobserved || a == b; }));
        }
    }
}

TEST_CASE("astronomically many reasons are counted, streamed and cancelled") {
    const Diagram diagram = votingDiagram(100, 50);
    const Instance unanimous(100, 1);
    const Answer explanation = explain(diagram, unanimous);
    CHECK(explanation.robustness.number() == 51);
    CHECK(explanation.sufficient.count().text() == "100891344545564193334812497256"); // 100 choose 50
    CHECK(explanation.sufficient.first(3).back().size() == 50);

    Control control;
    const auto cancel = [&](const FeatureSet&) {
        control.cancel();
        return true;
    };
    CHECK_THROWS_AS(explanation.sufficient.forEach(cancel, control), Cancelled);
    CHECK_THROWS_AS(explain(diagram, unanimous, SIZE_MAX, control), Cancelled);
}
