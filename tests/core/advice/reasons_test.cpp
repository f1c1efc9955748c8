#include "core/advice/chosen_reasons.h"
#include "core/advice/widened_reason.h"
#include "core/base/error.h"
#include "core/search/search_reasoner.h"
#include "tests/core/advice/weighed_case.h"

#include <algorithm>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::unique_ptr<Reasoner> engineFor(const SolvedCase& solved, bool byDiagram) {
    return makeReasoner(solved.network, solved.classifier, byDiagram ? &solved.table.diagram() : nullptr,
                        {.threads = 1});
}

void checkWidest(const WeighedCase& solved, const Answer& answer, const WidenedReason& widened, Box box,
                 const std::vector<Intervals>& intervals) {
    CHECK(widened.provenWidest);
    CHECK(std::ranges::equal(widened.conditions, answer.reason, {}, &WideCondition::feature));
    for (const auto& [feature, states] : widened.conditions) {
        CHECK(std::ranges::count(states, answer.instance[feature]) == 1);
        for (const int state : states) {
            box[feature][state] = true;
        }
    }
    CHECK(solved.guarantees(box, answer.decision));
    for (const auto& [feature, states] : widened.conditions) {
        const bool isRange =
            std::ranges::count(intervals, solved.classifier.features[feature], &Intervals::variable) > 0;
        CHECK((!isRange || states.back() - states.front() + 1 == std::ssize(states)));
        for (int state = 0; state < std::ssize(box[feature]); ++state) {
            if (!box[feature][state] && (!isRange || state == states.front() - 1 || state == states.back() + 1)) {
                Box wider = box;
                wider[feature][state] = true;
                CHECK(!solved.guarantees(wider, answer.decision));
            }
        }
    }
}

} // namespace

TEST_CASE("a widened reason is a guarantee to which no state can be added") {
    int widenedStates = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const WeighedCase solved(seed % 2 == 0 ? anyCase(seed / 2) : [&] {
            Network network = sketchNetwork("C->A[5]->B[4]; C->B; C->D[6]; C->E[3]", seed);
            const Classifier classifier = makeClassifier(network, {0}, {1, 2, 3, 4});
            return RandomCase{std::move(network), classifier};
        }());
        Random random(seed);
        std::vector<Intervals> intervals;
        for (const int variable : solved.classifier.features) {
            if (random.chance(0.5)) {
                intervals.push_back({variable, std::vector<double>(solved.network[variable].states.size() - 1)});
            }
        }
        const Instance findings = solved.possibleFindings(random, seed % 3 == 0 ? 0.15 : 0);
        for (const bool byDiagram : {true, false}) {
            const auto reasoner = engineFor(solved, byDiagram);
            const Answer answer = reasoner->explain({.instance = findings, .listed = 1});
            if (answer.hasReasons()) {
                const WidenedReason widened = widenReason(*reasoner, answer, answer.reason, intervals);
                checkWidest(solved, answer, widened, reasoner->completionsOf(onlyOn(findings, answer.reason)),
                            intervals);
                for (const WideCondition& condition : widened.conditions) {
                    widenedStates += static_cast<int>(condition.states.size()) - 1;
                }
            }
        }
    }
    CHECK(widenedStates > 300);
}

TEST_CASE("a widening that a limit stops says so, and claims nothing new") {
    const Network network = sketchNetwork("C->A[5]; C->B[5]");
    const Classifier classifier = makeClassifier(network, {0}, {1, 2});
    const auto reasoner = makeSearchReasoner(network, classifier);
    const Answer answer = reasoner->explain({.instance = {2, 3}});
    Control late;
    late.setTimeLimit(0);
    const WidenedReason widened = widenReason(*reasoner, answer, {0, 1}, {}, late);
    CHECK(widened.cutShort);
    CHECK(!widened.provenWidest);
    CHECK(widened.conditions == std::vector<WideCondition>{{0, {2}}, {1, {3}}});
}

TEST_CASE("conditions are worded as ranges and as sets") {
    const Network network = sketchNetwork("A[4]; B[6]");
    const std::vector<Intervals> intervals{{0, {0.5, 17, 100000}}};
    const auto words = [&](int variable, const std::vector<int>& states) {
        return describeCondition(network, intervals, variable, "it", states).text();
    };
    CHECK(words(0, {0}) == "it is under 0.5");
    CHECK(words(0, {0, 1, 2}) == "it is under 100000");
    CHECK(words(0, {2, 3}) == "it is 17 or more");
    CHECK(words(0, {1, 2}) == "it is from 0.5 to under 100000");
    CHECK(words(0, {0, 2}) == "it is s0 or s2");
    CHECK(words(0, {0, 1, 2, 3}) == "it is anything");
    CHECK(words(1, {4}) == "it is s4");
    CHECK(words(1, {0, 1, 5}) == "it is s0, s1 or s5");
    CHECK(words(1, {0, 1, 2, 5}) == "it is anything but s3 or s4");
    CHECK(words(1, {0, 1, 2, 4, 5}) == "it is not s3");
}

TEST_CASE("the reasons that avoid and use features are those of brute force") {
    int some = 0;
    int obstacles = 0;
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        CAPTURE(seed);
        const WeighedCase& solved = weighedCase(seed);
        Random random(seed);
        const Instance findings = solved.possibleFindings(random, seed % 4 == 0 ? 0.15 : 0);
        ReasonWishes wishes;
        for (int feature = 0; feature < std::ssize(findings); ++feature) {
            if (random.chance(0.25)) {
                (random.chance(0.5) ? wishes.avoid : wishes.use).push_back(feature);
            }
        }
        if (solved.table.reachable(findings).size() != 1) {
            continue;
        }
        DecisionTable::Sets expected = solved.table.sufficientReasons(findings);
        std::erase_if(expected, [&](const FeatureSet& reason) {
            return !std::ranges::includes(reason, wishes.use) ||
                   std::ranges::find_first_of(reason, wishes.avoid) != reason.end();
        });
        some += expected.empty() || wishes.empty() ? 0 : 1;
        for (const int way : {0, 1, 2}) {
            const auto reasoner = engineFor(solved, way > 0);
            Answer answer = reasoner->explain({.instance = findings, .listed = 1});
            if (way == 2) { // as if the diagram had too many to list
                answer.sufficient = Reasons();
                answer.roles.clear();
            }
            const ChosenReasons chosen = chooseReasons(*reasoner, answer, wishes, 1000);
            const std::vector<FeatureSet> sets = chosen.reasons.first(1000);
            CHECK(chosen.reasons.complete);
            CHECK(sets.size() == expected.size());
            CHECK(DecisionTable::Sets(sets.begin(), sets.end()) == expected);
            const Reasons one = chooseReasons(*reasoner, answer, wishes, 1).reasons;
            CHECK(one.count() == std::min<std::size_t>(expected.size(), 1));
            CHECK((!one.complete || expected.size() <= 1));
            CHECK((!one.provenShortest || one.first(1).front().size() == sets.front().size()));
            if (chosen.obstacle) {
                ++obstacles;
                CHECK(otherThan(answer.decision)(solved.table.decision(chosen.obstacle->instance)));
                for (int feature = 0; feature < std::ssize(findings); ++feature) {
                    CHECK((findings[feature] == unobserved || findings[feature] == chosen.obstacle->instance[feature] ||
                           std::ranges::count(wishes.avoid, feature) > 0));
                }
            }
        }
    }
    CHECK(some > 30);
    CHECK(obstacles > 30);
}

TEST_CASE("a feature cannot be both avoided and used") {
    const RandomCase naive = naiveFamily(3);
    CHECK_THROWS_AS(validate(naive.network, naive.classifier, ReasonWishes{{0, 1}, {1}}), InputError);
}
