#include "core/explain/minimum_cardinality.h"
#include "core/lessons/examiner.h"
#include "core/sensitivity/entry.h"
#include "tests/support/brute_force.h"
#include "tests/support/decision_table.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

using namespace oddscope;
using namespace oddscope::lessons;
using namespace oddscope::testing;

namespace {

struct Examination {
    explicit Examination(std::uint64_t seed)
        : drawn(randomCase(seed)), decisions(bruteDecisions(drawn.network, drawn.classifier)),
          table(shape(), decisions) {
        situation.example = std::make_shared<const Project>(Project{drawn.network, drawn.classifier});
        situation.threshold = drawn.classifier.threshold;
        Random random(seed);
        do {
            instance = table.randomInstance(random);
        } while (table.decision(instance) == impossible);
        situation.evidence = toEvidence(drawn.network, drawn.classifier, instance);
    }

    DiagramShape shape() const {
        DiagramShape made{featureStateCounts(drawn.network, drawn.classifier),
                          std::vector<int>(drawn.classifier.features.size()),
                          decisionCount(drawn.network, drawn.classifier)};
        std::iota(made.order.begin(), made.order.end(), 0);
        return made;
    }

    /// Every set of features that the examiner takes for right.
    DecisionTable::Sets accepted(Task task, double mostCompiled) const {
        Examiner examiner({task, situation}, mostCompiled);
        DecisionTable::Sets sets;
        for (unsigned bits = 0; bits < 1U << instance.size(); ++bits) {
            FeatureSet set;
            std::vector<int> variables;
            for (int feature = 0; feature < std::ssize(instance); ++feature) {
                if ((bits >> feature & 1U) != 0) {
                    set.push_back(feature);
                    variables.push_back(drawn.classifier.features[feature]);
                }
            }
            const Judgement judgement = examiner.judge(spellVariables(drawn.network, variables));
            CHECK(judgement.outcome != Judgement::Outcome::NotKnown);
            if (judgement.isRight()) {
                sets.insert(set);
            }
        }
        return sets;
    }

    RandomCase drawn;
    std::vector<int> decisions;
    DecisionTable table;
    Situation situation;
    Instance instance;
};

/// A rare illness and a test for it. After a positive test the posterior is 0.09 / (0.09 + 0.9 x) at x = 0.2.
Situation afterAPositiveTest() {
    const Network network{.variables = {{"Ill", "", {"no", "yes"}, {}, {0.9, 0.1}},
                                        {"Test", "", {"neg", "pos"}, {0}, {0.8, 0.2, 0.1, 0.9}}}};
    return {.example = std::make_shared<const Project>(Project{network, {{0}, {1}}}),
            .evidence = {unobserved, 1},
            .entry = TableEntry{1, 0, 1}};
}

} // namespace

TEST_CASE("exactly the explanations of the definitions are right, with a diagram and without") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        const Examination exam(seed);
        const Instance baselines =
            baselinesFor(exam.drawn.network, exam.drawn.classifier, exam.table.decision(exam.instance));
        const DecisionTable::Sets sufficient = exam.table.sufficientReasons(exam.instance);
        for (const double mostCompiled : {1e5, 0.0}) {
            CHECK(exam.accepted(Task::SelectSufficient, mostCompiled) == sufficient);
            CHECK(exam.accepted(Task::SelectShortestSufficient, mostCompiled) == shortestOf(sufficient));
            CHECK(exam.accepted(Task::SelectContrastive, mostCompiled) == exam.table.contrastiveReasons(exam.instance));
            CHECK(exam.accepted(Task::SelectMinimumCardinality, mostCompiled) ==
                  exam.table.minimumCardinality(exam.instance, baselines));
        }
    }
}

TEST_CASE("instances, robustness and counts are judged as enumeration judges them") {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        CAPTURE(seed);
        const Examination exam(seed);
        const int decision = exam.table.decision(exam.instance);
        const std::optional<int> robustness = exam.table.robustness(exam.instance);
        Examiner finder({Task::FindInstance, exam.situation, decision, robustness});
        for (const Instance& other : exam.table.instances()) {
            CHECK(finder.judge(spellInstanceAnswer(*exam.situation.example, other)).isRight() ==
                  (exam.table.decision(other) == decision && exam.table.robustness(other) == robustness));
        }
        Examiner robust({Task::TypeRobustness, exam.situation});
        for (int stated = 0; stated < 9; ++stated) {
            CHECK(robust.judge(std::to_string(stated)).isRight() == (stated == robustness));
        }
        Examiner counter({Task::TypeInstanceCount, exam.situation, decision});
        const auto count = std::ranges::count(exam.decisions, decision);
        CHECK(counter.judge(std::to_string(count)).isRight());
        CHECK(!counter.judge(std::to_string(count + 1)).isRight());
    }
}

TEST_CASE("an exercise is said to have no answer exactly when it has none") {
    int hopeless = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        CAPTURE(seed);
        const Examination exam(seed);
        for (int robustness = 1; robustness <= 3; ++robustness) {
            const bool exists = std::ranges::any_of(exam.table.instances(), [&](const Instance& other) {
                return exam.table.decision(other) == 0 && exam.table.robustness(other) == robustness;
            });
            const Judgement judgement = Examiner({Task::FindInstance, exam.situation, 0, robustness})
                                            .judge(spellInstanceAnswer(*exam.situation.example, exam.instance));
            CHECK((judgement.outcome != Judgement::Outcome::NotKnown) == exists);
            hopeless += exists ? 0 : 1;
        }
    }
    CHECK((hopeless > 0 && hopeless < 90));

    // Even a test that misses nobody leaves the posterior at 0.1 / 0.28.
    Situation situation = afterAPositiveTest();
    situation.entry = TableEntry{1, 1, 1};
    CHECK(Examiner({Task::MoveEntry, situation}).judge("Test = pos | Ill = yes: 1").outcome ==
          Judgement::Outcome::NotKnown);
}

TEST_CASE("typed numbers are right within their tolerance") {
    Examiner posterior({Task::TypePosterior, afterAPositiveTest()});
    CHECK(posterior.judge("0.33").isRight());
    CHECK(posterior.judge("33.3%").isRight());
    CHECK(posterior.judge("0.34").why.text() == "That is too large.");
    CHECK_THROWS_AS(posterior.judge("a third"), InputError);
    // The slope is 0.081 / 0.27².
    Examiner value({Task::TypeSensitivity, afterAPositiveTest()});
    CHECK(value.judge("1.11").isRight());
    CHECK(value.judge("1.05").why.text() == "That is too small.");
}

TEST_CASE("a move is right once the decision has changed, and not long after") {
    const Situation situation = afterAPositiveTest();
    const Network& network = situation.project().network;
    Examiner examiner({.task = Task::MoveEntry, .situation = situation, .within = 0.02});
    const auto isRight = [&](const TableEntry& entry, double x) {
        Network moved = network;
        moveEntry(moved, entry, x);
        return examiner.judge(spellMoveAnswer(network, moved, entry)).isRight();
    };
    CHECK(isRight({1, 0, 1}, 0.09));
    CHECK(isRight({1, 0, 0}, 0.91));
    CHECK(!isRight({1, 0, 1}, 0.11));
    CHECK(!isRight({1, 0, 1}, 0.05));
    CHECK(!isRight({0, 0, 1}, 0.19));

    Network twice = network;
    CHECK_THROWS_WITH(spellMoveAnswer(network, twice), "No entry has been moved yet.");
    moveEntry(twice, {0, 0, 0}, 0.5);
    moveEntry(twice, {1, 0, 0}, 0.5);
    CHECK_THROWS_WITH(spellMoveAnswer(network, twice), "More than one entry has been moved.");
}
