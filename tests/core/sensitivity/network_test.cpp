#include "core/base/error.h"
#include "core/sensitivity/entry.h"
#include "core/sensitivity/over_cases.h"
#include "core/sensitivity/propositions.h"
#include "core/sensitivity/tuning.h"
#include "core/sensitivity/variation.h"
#include "tests/support/brute_force.h"
#include "tests/support/evidence.h"
#include "tests/support/networks.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

doctest::Approx about(double value) {
    return doctest::Approx(value).epsilon(1e-9);
}

/// A question about a small network, answered by really moving entries and enumerating.
struct Study {
    Network network;
    Classifier classifier;
    Target target;
    Evidence evidence;

    Study moved(const TableEntry& entry, double x) const {
        Study other = *this;
        moveEntry(other.network, entry, x);
        return other;
    }
    double jointWith(const Target& states) const {
        Evidence both = evidence;
        for (const auto& [variable, state] : states) {
            if (const int before = std::exchange(both[variable], state); before != unobserved && before != state) {
                return 0;
            }
        }
        return static_cast<double>(bruteProbability(network, both));
    }
    std::optional<double> posterior() const {
        const double total = jointWith({});
        return total > 0 ? std::optional(jointWith(target) / total) : std::nullopt;
    }
    int decision() const {
        std::vector<double> scores(static_cast<std::size_t>(jointStateCount(network, classifier.classes)));
        for (std::size_t i = 0; i < scores.size(); ++i) {
            Target states;
            for (const int state : jointStates(network, classifier.classes, i)) {
                states.push_back({classifier.classes[states.size()], state});
            }
            scores[i] = jointWith(states);
        }
        return decide(network, classifier, scores);
    }
    SensitivityAnalysis analyse() const { return analyseSensitivity(network, target, evidence); }
};

/// With possible evidence. Two seeds in three have zeros and ones, and one in two has exact ties.
Study randomStudy(std::uint64_t seed) {
    Random random(seed);
    Study study{randomNetwork(
        random, {.variables = 5, .mostParents = 2, .zeroShare = 0.15 * (seed % 3), .roundTables = seed % 2 == 0})};
    study.classifier = randomClassifier(random, study.network);
    for (int count = 1 + random.below(2); count > 0; --count) {
        const int variable = random.below(study.network.size());
        study.target.push_back({variable, random.below(study.network[variable].stateCount())});
    }
    do {
        study.evidence = randomEvidence(random, study.network, 0.35);
    } while (!study.posterior());
    return study;
}

Study testStudy() {
    Study study{sketchNetwork("C->A; C->B"), {}, {{0, 1}}, {unobserved, 1, 1}};
    study.classifier = makeClassifier(study.network, {0}, {1, 2});
    return study;
}

} // namespace

TEST_CASE("a moved entry rescales the rest of its row, or spreads it evenly") {
    CHECK(movedRow(std::vector{0.5, 0.125, 0.375}, 0, 0) == std::vector{0.0, 0.25, 0.75});
    CHECK(movedRow(std::vector{0.0, 1.0, 0.0}, 1, 0.5) == std::vector{0.25, 0.5, 0.25});
}

TEST_CASE("every entry's function agrees with really moving the entry") {
    int atZero = 0;
    int atOne = 0;
    int madeImpossible = 0;
    for (std::uint64_t seed = 1; seed <= 90; ++seed) {
        CAPTURE(seed);
        const Study study = randomStudy(seed);
        const SensitivityAnalysis analysis = study.analyse();
        CHECK(analysis.posterior == about(*study.posterior()));
        CHECK(std::ranges::is_sorted(analysis.entries, std::greater(), &EntrySensitivity::value));
        for (const EntrySensitivity& item : analysis.entries) {
            const auto [a, b, c, d] = item.function.coefficients();
            for (const double x : {0.0, 0.37, 1.0}) {
                const std::optional<double> wanted = study.moved(item.entry, x).posterior();
                REQUIRE(item.function.at(x).has_value() == wanted.has_value());
                madeImpossible += wanted ? 0 : 1;
                if (wanted) {
                    CHECK(*item.function.at(x) == about(*wanted));
                    CHECK((a * x + b) / (c * x + d) == about(*wanted));
                }
            }
            const double step = item.x0 < 0.5 ? 1e-8 : -1e-8;
            const double rise = *study.moved(item.entry, item.x0 + step).posterior() - analysis.posterior;
            CHECK(item.derivative == doctest::Approx(rise / step).epsilon(1e-4));
            atZero += item.x0 == 0 && item.derivative != 0 ? 1 : 0;
            atOne += item.x0 == 1 && item.derivative != 0 ? 1 : 0;
        }
    }
    CHECK(std::min({atZero, atOne, madeImpossible}) > 10);
}

TEST_CASE("the decision holds within the admissible deviation and changes just past it") {
    int crossings = 0;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        CAPTURE(seed);
        const Study study = randomStudy(seed);
        const DecisionAnalysis analysis = analyseDecision(study.network, study.classifier, study.evidence);
        const int present = study.decision();
        REQUIRE(analysis.classification.decision == present);
        for (const EntrySensitivity& item : study.analyse().entries) {
            const auto [down, up] = analysis.deviationOf(study.network, item.entry);
            for (const auto& [crossing, end] : {std::pair(down, 0.0), std::pair(up, 1.0)}) {
                const double edge = crossing ? std::lerp(crossing->limit, item.x0, 1e-6) : end;
                const int inside = study.moved(item.entry, edge).decision();
                CHECK((inside == present || (!crossing && inside == impossible)));
                if (crossing) {
                    ++crossings;
                    CHECK(crossing->decision != present);
                    CHECK(study.moved(item.entry, crossing->x).decision() == crossing->decision);
                    CHECK(std::abs(crossing->x - crossing->limit) < 1.1e-4);
                }
            }
        }
        CHECK(std::ranges::is_sorted(tuneDecision(study.network, analysis), {}, &Tuning::logOddsChange));
    }
    CHECK(crossings > 300);
}

TEST_CASE("tuning lists exactly the entries that can reach the goal") {
    std::size_t listed = 0;
    for (std::uint64_t seed = 1; seed <= 90; ++seed) {
        CAPTURE(seed);
        const Study study = randomStudy(seed);
        const SensitivityAnalysis analysis = study.analyse();
        const bool raise = analysis.posterior < 0.5;
        const Goal goal{raise ? 0.6 : 0.4, raise};
        const std::vector<Tuning> tunings = tunePosterior(study.network, analysis, goal);
        listed += tunings.size();
        CHECK(std::ranges::is_sorted(tunings, {}, &Tuning::logOddsChange));
        CHECK(tunePosterior(study.network, analysis, {goal.level, !raise}).empty());
        for (const EntrySensitivity& item : analysis.entries) {
            const auto reaches = [&](double x) {
                return goal.metBy(study.moved(item.entry, x).posterior().value_or(analysis.posterior));
            };
            const auto found = std::ranges::find(tunings, item.entry, &Tuning::entry);
            REQUIRE((found != tunings.end()) ==
                    (!mirrorsAnother(study.network, item.entry) && (reaches(0) || reaches(1))));
            if (found != tunings.end()) {
                CHECK(reaches(found->crossing.x));
                CHECK(*study.moved(item.entry, found->crossing.limit).posterior() == about(goal.level));
            }
        }
    }
    CHECK(listed > 50);
}

TEST_CASE("two entries at once agree with really moving both") {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        CAPTURE(seed);
        const Study study = randomStudy(seed);
        const auto all = study.analyse().entries;
        const std::array pair{all.front().entry, all[seed % std::min<std::size_t>(all.size(), 9)].entry};
        const auto vary = [&] {
            return Variation(study.network, study.classifier, study.target, study.evidence, pair);
        };
        if (pair[0].variable == pair[1].variable && pair[0].row == pair[1].row) {
            CHECK_THROWS_AS(vary(), InputError);
            continue;
        }
        const Variation variation = vary();
        for (const auto& [x, y] : {std::pair(0.3, 0.8), {0, 0.5}, {1, 0}}) {
            const Study moved = study.moved(pair[0], x).moved(pair[1], y);
            const std::optional<Response> response = variation.at(x, y);
            REQUIRE(response.has_value() == moved.posterior().has_value());
            if (response) {
                CHECK(response->target == about(*moved.posterior()));
                CHECK(response->classification.decision == moved.decision());
                CHECK(response->margins[moved.decision()] > -1e-9);
                CHECK(std::ranges::count_if(response->margins, [](double margin) { return margin > 1e-9; }) <= 1);
            }
        }
    }
}

TEST_CASE("a posterior that rounds to 1 still has its slope") {
    Study study = testStudy();
    study.network[0].table = {0.5, 0.5};
    study.network[1].table = {1, 1e-200, 0.5, 0.5};
    study.network[2].table = {0.5, 0.5, 0.5, 0.5};
    const SensitivityAnalysis analysis = study.analyse();
    CHECK(analysis.posterior == 1);
    CHECK(std::ranges::find(analysis.entries, TableEntry{1, 0, 1}, &EntrySensitivity::entry)->derivative == about(-2));
}

TEST_CASE("a target is a decision's only if it names exactly that decision's class states") {
    const Network network = sketchNetwork("C[3]->A; D->A");
    const Classifier joint = makeClassifier(network, {0, 2}, {1});
    CHECK(decisionOfTarget(network, joint, {{2, 1}, {0, 2}}) == 5);
    CHECK(!decisionOfTarget(network, joint, {{0, 2}}));
    const Classifier threshold{{0}, {1}, Rule::Threshold, 0.5, 2};
    CHECK(decisionOfTarget(network, threshold, {{0, 2}}) == positiveDecision(network, threshold));
    CHECK(!decisionOfTarget(network, threshold, {{0, 1}}));
}

TEST_CASE("impossible evidence is refused") {
    Study study = testStudy();
    study.network[1].table = {1, 0, 1, 0};
    CHECK_THROWS_AS(study.analyse(), InputError);
    CHECK_THROWS_AS(analyseDecision(study.network, study.classifier, study.evidence), InputError);
}

TEST_CASE("each failing condition of the propositions is named") {
    const auto failure = [](const auto& spoil) {
        Study study = testStudy();
        spoil(study);
        return failedCondition(study.network, study.classifier, study.target, study.evidence)
            .value_or(Message{})
            .text();
    };
    CHECK(failure([](Study&) {}).empty());
    CHECK(failure([](Study& study) { study.classifier.classes = {1}; }).ends_with("(not a root: A)."));
    CHECK(failure([](Study& study) { study.evidence[0] = 0; }).ends_with("(observed: C)."));
    CHECK(failure([](Study& study) { study.evidence[2] = unobserved; }).ends_with("(not observed: B)."));
    CHECK(failure([](Study& study) { study.target = {{1, 0}}; }).ends_with("(not named: C)."));
    CHECK(failure([](Study& study) { study.target.push_back({2, 0}); }).ends_with("(not a class: B)."));
}

TEST_CASE("a suggested change names the decision that it gives") {
    Study study{
        {.variables = {{"A", "", {"a0", "a1"}, {}, {0.5, 0.5}}, {"B", "", {"b0", "b1"}, {0}, {0.6, 0.4, 0.5, 0.5}}}}};
    study.evidence = {unobserved, unobserved};
    study.classifier = makeClassifier(study.network, {1, 0}, {});
    SUBCASE("three rivals take over at one point") {}
    SUBCASE("a second rival passes the first just beyond the boundary") {
        study.network[0].table = {0.500005, 0.499995};
        study.network[1].table = {0.6, 0.4, 0.50002, 0.49998};
    }
    const auto tunings = tuneDecision(study.network, analyseDecision(study.network, study.classifier, study.evidence));
    REQUIRE(std::ranges::count(tunings, TableEntry{1, 0, 0}, &Tuning::entry) == 1);
    for (const Tuning& tuning : tunings) {
        CHECK(tuning.crossing.decision == study.moved(tuning.entry, tuning.crossing.x).decision());
    }
}

TEST_CASE("the change in log-odds holds for entries next to 0 and 1, and for classes that all but tie") {
    const auto changeOf = [](const Network& network, std::vector<int> classes, const TableEntry& entry) {
        const Classifier classifier{std::move(classes), {}, Rule::MostProbable};
        const auto tunings =
            tuneDecision(network, analyseDecision(network, classifier, Evidence(network.size(), unobserved)));
        const auto found = std::ranges::find(tunings, entry, &Tuning::entry);
        REQUIRE(found != tunings.end());
        return *found;
    };
    const double toEvenOdds = 150 * std::log(10);
    const Network certain{.variables = {{"A", "", {"a0", "a1"}, {}, {1, 1e-150}}}};
    CHECK(changeOf(certain, {0}, {0, 0, 0}).logOddsChange == about(toEvenOdds));

    // The classes with b0 and b1 differ by 1e-150, which is a tie however P(c0 | a0) moves. The class c0 needs 0.5.
    const Network tied{.variables = {{"A", "", {"a0", "a1"}, {}, {1, 1e-150}},
                                     {"B", "", {"b0", "b1"}, {0}, {0.5, 0.5, 0.25, 0.75}},
                                     {"C", "", {"c0", "c1"}, {0}, {1e-150, 1, 1e-200, 1}}}};
    const Tuning toOtherC = changeOf(tied, {2, 1}, {2, 0, 0});
    CHECK(toOtherC.crossing.x == 0.5);
    CHECK(toOtherC.crossing.decision == 0);
    CHECK(toOtherC.logOddsChange == about(toEvenOdds));
    // The tie ends only when a1 has about 1e-12.
    CHECK(changeOf(tied, {2, 1}, {0, 0, 0}).logOddsChange == doctest::Approx(138 * std::log(10)).epsilon(0.01));
    CHECK(changeOf(tied, {2, 1}, {1, 0, 0}).logOddsChange == 0);
}

TEST_CASE("the lines of a row take one pass over it") {
    // The square of this many states would take the better part of an hour.
    constexpr std::size_t states = 500'000;
    const Variable wide{.states = std::vector<std::string>(states), .table = std::vector(states, 1.0 / states)};
    std::vector<Scaled> derivatives(states);
    derivatives.back() = 1;
    const std::vector<ProbabilityLine> lines = linesOfTable(wide, derivatives);
    CHECK(lines.front().atZero.toDouble() * (states - 1) == about(1));
    CHECK(lines.back().atZero.isZero());
}

TEST_CASE("over many cases, each entry's count is that of really moving it and deciding them again") {
    std::int64_t changes = 0;
    std::int64_t impossibleCases = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Network network =
            randomNetwork(random, {.variables = 5, .zeroShare = seed % 3 == 0 ? 0.3 : 0, .roundTables = seed % 2 == 0});
        const Classifier classifier = randomClassifier(random, network, 3);
        const double error = std::array{0.05, 0.25, 0.5, 0.125, 1.0}[seed % 5];
        std::vector<Instance> cases(8);
        std::ranges::generate(cases, [&] { return toInstance(classifier, randomEvidence(random, network, 0.8)); });
        const SensitivityOverCases found = analyseOverCases(network, classifier, cases, error);
        CHECK(std::ranges::is_sorted(found.entries, std::greater(), &EntryAtRisk::changed));

        std::vector<Study> studies;
        std::vector<int> before;
        for (const Instance& instance : cases) {
            studies.push_back({network, classifier, {}, toEvidence(network, classifier, instance)});
            before.push_back(studies.back().decision());
        }
        CHECK(found.impossibleCases == std::ranges::count(before, impossible));
        CHECK(found.decided + found.impossibleCases == 8);
        impossibleCases += found.impossibleCases;
        const auto changedAt = [&](const TableEntry& entry, double x) {
            std::vector<std::size_t> changed;
            for (std::size_t at = 0; at < cases.size() && !mirrorsAnother(network, entry); ++at) {
                const int after = studies[at].moved(entry, std::clamp(x, 0.0, 1.0)).decision();
                if (before[at] != impossible && after != impossible && after != before[at]) {
                    changed.push_back(at);
                }
            }
            return changed;
        };
        for (int variable = 0; variable < network.size(); ++variable) {
            for (std::size_t place = 0; network[variable].stateCount() > 1 && place < network[variable].table.size();
                 ++place) {
                const TableEntry entry = entryAt(network, variable, place);
                const auto down = changedAt(entry, valueOf(network, entry) - error);
                const auto up = changedAt(entry, valueOf(network, entry) + error);
                const auto item = std::ranges::find(found.entries, entry, &EntryAtRisk::entry);
                REQUIRE((item == found.entries.end()) == (down.empty() && up.empty()));
                if (item != found.entries.end()) {
                    CHECK(item->ifLowered == std::ssize(down));
                    CHECK(item->ifRaised == std::ssize(up));
                    CHECK(item->firstCase == (down.size() < up.size() ? up : down).front());
                    changes += item->changed();
                }
            }
        }
    }
    CHECK(changes > 500);
    CHECK(impossibleCases > 5);
}

TEST_CASE("an entry is certain only if it is 0 or the rest of its row is") {
    Network network = sketchNetwork("C[3]->A");
    network[1].table = {1, 0, 1, 1e-30, 0.5, 0.5};
    std::vector<bool> certain;
    for (std::size_t place = 0; place < 6; ++place) {
        certain.push_back(isCertain(network, entryAt(network, 1, place)));
    }
    CHECK(certain == std::vector{true, true, false, false, false, false});
}
