#include "core/base/error.h"
#include "core/compile/compile.h"
#include "core/explain/feature_sets.h"
#include "core/search/change_list.h"
#include "core/search/search_reasoner.h"
#include "tests/core/search/search_cases.h"

#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Sets = DecisionTable::Sets;

Sets setsOf(const Reasons& reasons) {
    const std::vector<FeatureSet> sets = reasons.first(SIZE_MAX);
    CHECK(std::ranges::is_sorted(sets, {}, &FeatureSet::size));
    CHECK(reasons.count() == sets.size());
    return {sets.begin(), sets.end()};
}

int standingOf(const DecisionTable& table, const Instance& partial) {
    const std::set<int> reached = table.reachable(partial);
    return reached.size() > 1 ? stillOpen : reached.empty() ? impossible : *reached.begin();
}

bool holdsOneOf(const FeatureSet& set, const Sets& sets) {
    return std::ranges::any_of(sets, [&](const FeatureSet& part) { return std::ranges::includes(set, part); });
}

/// All that brute force says about one instance.
struct Truth {
    Truth(const DecisionTable& solved, const Instance& given)
        : table(solved), instance(given), decision(standingOf(solved, given)) {
        if (decision >= 0) {
            sufficient = table.sufficientReasons(instance);
            contrastive = table.contrastiveReasons(instance);
            robustness =
                contrastive.empty() ? Robustness::endless : static_cast<int>(shortestOf(contrastive).begin()->size());
        }
    }

    Role roleOf(int feature) const {
        const auto count = std::ranges::count_if(
            sufficient, [&](const FeatureSet& set) { return std::ranges::count(set, feature) > 0; });
        return count == 0 ? Role::None : count == std::ssize(sufficient) ? Role::Every : Role::Some;
    }

    void checkClaims(const Reasons& reasons, const Sets& all) const {
        const std::vector<FeatureSet> sets = reasons.first(SIZE_MAX);
        for (std::size_t at = 0; at < sets.size(); ++at) {
            CHECK((at == 0 && !reasons.provenMinimal ? holdsOneOf(sets[at], all) : all.contains(sets[at])));
        }
        CHECK((!reasons.complete || setsOf(reasons) == all));
        CHECK((!reasons.provenShortest || (sets.empty() ? all.empty() : shortestOf(all).contains(sets.front()))));
    }

    void checkClaims(const Gist& gist) const {
        CHECK((gist.decision == decision || gist.decision == notKnown));
        if (gist.hasReasons()) {
            CHECK(gist.robustness.least <= robustness);
            CHECK(gist.robustness.most >= robustness);
            CHECK(holdsOneOf(gist.reason, sufficient));
            CHECK((!gist.provenMinimal || sufficient.contains(gist.reason)));
            CHECK((!gist.provenShortest || shortestOf(sufficient).contains(gist.reason)));
        }
    }

    /// Whatever it leaves open, what it does say is true.
    void checkClaims(const Answer& answer) const {
        checkClaims(static_cast<const Gist&>(answer));
        if (!answer.hasReasons()) {
            return;
        }
        checkClaims(answer.sufficient, sufficient);
        checkClaims(answer.contrastive, contrastive);
        CHECK(answer.sufficient.first(1) == std::vector<FeatureSet>{answer.reason});
        for (const FeatureSet& kept : answer.minimumCardinality.first(SIZE_MAX)) {
            Instance reset = answer.baselines;
            std::ranges::for_each(kept, [&](int feature) { reset[feature] = instance[feature]; });
            CHECK(table.decision(reset) == decision);
        }
        if (answer.minimumCardinality.provenShortest) {
            checkClaims(answer.minimumCardinality, table.minimumCardinality(instance, answer.baselines));
        }
        for (int feature = 0; feature < std::ssize(instance); ++feature) {
            CHECK((answer.roles[feature] == Role::Unknown || answer.roles[feature] == roleOf(feature)));
        }
        for (const DecidedInstance& other : answer.counterexamples) {
            CHECK((other.decision == table.decision(other.instance) && otherThan(decision)(other.decision)));
        }
    }

    const DecisionTable& table;
    Instance instance;
    int decision;
    Sets sufficient;
    Sets contrastive;
    int robustness = 0;
};

void checkExamples(Reasoner& reasoner, const Answer& answer, const Truth& truth) {
    for (const FeatureSet& reason : answer.contrastive.first(5)) {
        const DecidedInstance change = reasoner.changeFor(answer, reason);
        CHECK((change.decision == truth.table.decision(change.instance) && otherThan(truth.decision)(change.decision)));
        for (int feature = 0; feature < std::ssize(truth.instance); ++feature) {
            const bool changed =
                truth.instance[feature] != unobserved && change.instance[feature] != truth.instance[feature];
            CHECK(changed == std::ranges::binary_search(reason, feature));
        }
    }
    for (const int needed : answer.reason) {
        const DecidedInstance witness = reasoner.witness(answer, answer.reason, needed).found.value();
        CHECK((witness.decision == truth.table.decision(witness.instance) &&
               otherThan(truth.decision)(witness.decision)));
        for (const int feature : answer.reason) {
            CHECK((witness.instance[feature] == truth.instance[feature]) == (feature != needed));
        }
    }
}

void checkEverything(Reasoner& reasoner, const Truth& truth, const std::vector<Observation>& baselines) {
    const Answer answer = reasoner.explain({truth.instance, baselines, 100'000}, Control::none(),
                                           [&](const Answer& early) { truth.checkClaims(early); });
    truth.checkClaims(answer);
    truth.checkClaims(reasoner.gist(truth.instance));
    REQUIRE(answer.decision == truth.decision);
    CHECK_FALSE(answer.cutShort);
    if (answer.hasReasons()) {
        CHECK((answer.robustness.isSettled() && answer.provenMinimal && answer.provenShortest));
        CHECK((answer.sufficient.complete && answer.contrastive.complete));
        CHECK(answer.minimumCardinality.complete == isWhole(truth.instance));
        CHECK(std::ranges::count(answer.roles, Role::Unknown) == 0);
        checkExamples(reasoner, answer, truth);
    }
    const StateMarks marks = reasoner.marks(truth.instance);
    for (int feature = 0; feature < std::ssize(marks); ++feature) {
        Instance changed = truth.instance;
        for (changed[feature] = 0; changed[feature] < std::ssize(marks[feature]); ++changed[feature]) {
            CHECK(marks[feature][changed[feature]] == standingOf(truth.table, changed));
        }
    }
}

} // namespace

TEST_CASE("both engines agree with brute force on every question") {
    int guarantees = 0;
    for (std::uint64_t seed = 1; seed <= 240; ++seed) {
        CAPTURE(seed);
        const SolvedCase solved(anyCase(seed));
        const Diagram diagram = compile(solved.network, solved.classifier);
        const auto reading = makeReasoner(solved.network, solved.classifier, &diagram);
        const auto searching =
            makeSearchReasoner(solved.network, solved.classifier, {.threads = 1 + static_cast<int>(seed % 2)});
        Random random(seed);
        for (int round = 0; round < 4; ++round) {
            CAPTURE(round);
            const Truth truth(solved.table, solved.table.randomInstance(random, round % 2 == 0 ? 0 : 0.2));
            guarantees += truth.decision >= 0 && !isWhole(truth.instance) && !truth.contrastive.empty() ? 1 : 0;
            std::vector<Observation> baselines;
            for (const int variable : round < 2 ? std::vector<int>() : solved.classifier.features) {
                baselines.push_back({variable, random.below(solved.network[variable].stateCount())});
            }
            checkEverything(*reading, truth, baselines);
            checkEverything(*searching, truth, baselines);
        }
    }
    CHECK(guarantees > 30);
}

TEST_CASE("both engines find an instance of a box exactly where there is one") {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        const SolvedCase solved(anyCase(seed));
        Random random(seed);
        for (const Diagram* diagram : {&solved.table.diagram(), static_cast<const Diagram*>(nullptr)}) {
            const auto reasoner = makeReasoner(solved.network, solved.classifier, diagram);
            for (int round = 0; round < 10; ++round) {
                Box box = reasoner->completionsOf(solved.table.randomInstance(random, 0.3));
                for (std::vector<bool>& allowed : box) {
                    allowed[random.below(static_cast<int>(allowed.size()))] = random.chance(0.9);
                }
                const DecisionFilter wanted = [mask = random.next()](int decision) {
                    return (mask >> (decision + 1) % 64 & 1U) != 0;
                };
                const auto fits = [&](const Instance& instance) {
                    const int decision = solved.table.decision(instance);
                    return decision != impossible && wanted(decision) &&
                           std::ranges::equal(box, instance, [](const std::vector<bool>& allowed, int state) {
                               return allowed[state];
                           });
                };
                const Lookup lookup =
                    reasoner->find(box, wanted, round % 2 == 0 ? Instance() : solved.table.randomInstance(random, 0.2));
                REQUIRE(lookup.known);
                REQUIRE(lookup.found.has_value() == std::ranges::any_of(solved.table.instances(), fits));
                CHECK((!lookup.found || (fits(lookup.found->instance) &&
                                         lookup.found->decision == solved.table.decision(lookup.found->instance))));
            }
        }
    }
}

TEST_CASE("a search that is stopped at any point has claimed nothing false") {
    int unproven = 0;
    int ranges = 0;
    std::vector<std::uint64_t> seeds(90);
    std::iota(seeds.begin(), seeds.end(), 1);
    seeds.insert(seeds.end(), {5761, 6048}); // here a decision is proven constant before the reason is whittled down
    for (const std::uint64_t seed : seeds) {
        CAPTURE(seed);
        const SolvedCase solved(seed % 3 == 0 ? shownCase(seed) : tangledCase(seed));
        Random random(seed);
        const Truth truth(solved.table, solved.table.randomInstance(random, seed % 4 == 0 ? 0.15 : 0));
        for (double seconds = 1e-6; seconds < 3e-3; seconds *= 1.5) {
            CAPTURE(seconds);
            const auto reasoner = makeSearchReasoner(solved.network, solved.classifier, {1, seconds, seconds, seconds});
            const Answer answer = reasoner->explain({truth.instance});
            truth.checkClaims(answer);
            truth.checkClaims(reasoner->gist(truth.instance));
            CHECK(answer.cutShort ==
                  (answer.decision == notKnown ||
                   (answer.hasReasons() && !(answer.provenMinimal && answer.robustness.isSettled()))));
            unproven += answer.hasReasons() && !answer.provenMinimal ? 1 : 0;
            ranges += answer.hasReasons() && !answer.robustness.isSettled() ? 1 : 0;
        }
        // A limit of the caller's ends it with what it has, and a cancel with nothing.
        const auto reasoner = makeSearchReasoner(solved.network, solved.classifier, {.threads = 1});
        Control control;
        const Answer stopped =
            reasoner->explain({truth.instance}, control, [&](const Answer&) { control.setTimeLimit(0); });
        truth.checkClaims(stopped);
        Control cancelled;
        cancelled.cancel();
        CHECK_THROWS_AS(reasoner->explain({truth.instance}, cancelled), Cancelled);
    }
    CHECK(unproven > 100);
    CHECK(ranges > 20);
}

TEST_CASE("changes with any costs are listed as brute force lists them, the cheapest first") {
    using namespace oddscope::search;
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        CAPTURE(seed);
        const SolvedCase solved(anyCase(seed));
        Adversary adversary(solved.network, solved.classifier, 1, Control::none());
        const ScoreModel& model = adversary.model();
        Random random(seed);
        const Goal goal(model.rule(), sameAs(random.below(model.rule().decisionCount())));
        const Instance home = solved.table.randomInstance(random);
        ChangeProblem problem{home, {model, home}, goal};
        for (int feature = 0; feature < model.featureCount(); ++feature) {
            const double cost = seed % 2 == 0 ? 1 + random.below(4) : 0.1 + 3 * random.uniform();
            for (int state = 0; state < model.stateCount(feature); ++state) {
                problem.region.costs(feature)[state] = state == home[feature] ? 0
                                                       : random.chance(0.85)  ? cost
                                                                              : Region::barred;
            }
        }
        Sets reaching;
        for (const Instance& instance : solved.table.instances()) {
            if (goal.accepts(solved.table.decision(instance)) && problem.region.costOf(instance) < HUGE_VAL) {
                reaching.insert(changedFeatures(home, instance));
            }
        }
        Effort effort(Control::none());
        ChangeSearch first(adversary, problem);
        first.advance(effort);
        REQUIRE(first.isSettled());
        ChangeList list(adversary, first, false);
        list.extend(SIZE_MAX, effort);
        CHECK(Sets(list.sets().begin(), list.sets().end()) ==
              minimalSets(model.featureCount(), [&](const FeatureSet& set) { return holdsOneOf(set, reaching); }));
        for (std::size_t at = 1; at < list.changes().size(); ++at) {
            CHECK(problem.region.costOf(list.changes()[at - 1].instance) <=
                  problem.region.costOf(list.changes()[at].instance) + 1e-8);
        }
    }
}

TEST_CASE("naive Bayes with thousands of features gets a proven shortest reason and its robustness") {
    const auto [network, classifier] = naiveFamily(3000);
    Random random(1);
    Instance instance(3000);
    std::ranges::generate(instance, [&] { return random.below(2); });
    const auto reasoner = makeSearchReasoner(network, classifier);
    const Gist gist = reasoner->gist(instance);
    CHECK(gist.decision == classify(network, classifier, toEvidence(network, classifier, instance)).decision);
    CHECK((gist.provenShortest && gist.robustness.number()));
    // The reason came from sorting, and elimination now confirms it.
    Instance kept(3000, unobserved);
    std::ranges::for_each(gist.reason, [&](int feature) { kept[feature] = instance[feature]; });
    CHECK(reasoner->find(reasoner->completionsOf(kept), otherThan(gist.decision), {}).provenNone());
    kept[gist.reason.front()] = unobserved;
    CHECK(reasoner->find(reasoner->completionsOf(kept), otherThan(gist.decision), {}).found);
}
