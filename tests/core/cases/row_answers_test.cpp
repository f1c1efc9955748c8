#include "core/cases/learn_from_table.h"
#include "core/cases/result_writer.h"
#include "core/cases/scores.h"
#include "core/cases/table_bias.h"
#include "core/cases/table_reasons.h"
#include "core/compile/compile.h"
#include "core/compile/threshold_profile.h"
#include "core/explain/minimum_cardinality.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <algorithm>
#include <climits>
#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

std::vector<double> bruteScores(const Network& network, const Classifier& classifier, const Instance& instance) {
    std::vector<double> scores;
    for (std::size_t joint = 0; static_cast<double>(joint) < jointStateCount(network, classifier.classes); ++joint) {
        Evidence evidence = toEvidence(network, classifier, instance);
        const std::vector<int> states = jointStates(network, classifier.classes, joint);
        for (std::size_t at = 0; at < states.size(); ++at) {
            evidence[classifier.classes[at]] = states[at];
        }
        scores.push_back(static_cast<double>(bruteProbability(network, evidence)));
    }
    return scores;
}

} // namespace

TEST_CASE("whole and partial cases agree with brute force") {
    int unsettled = 0;
    for (int seed = 1; seed <= 60; ++seed) {
        const auto [network, classifier] = randomCase(seed);
        const std::vector<Instance> all = allInstances(featureStateCounts(network, classifier));
        const std::vector<int> decisions = bruteDecisions(network, classifier);
        const Diagram diagram = compile(network, classifier);
        RowReasoner rows(network, classifier, makeReasoner(network, classifier, seed % 2 == 0 ? &diagram : nullptr));
        Random random(seed);
        for (int trial = 0; trial < 12; ++trial) {
            Instance instance = all[random.below(static_cast<int>(all.size()))];
            std::ranges::replace_if(instance, [&](int) { return random.chance(0.25); }, unobserved);
            const RowAnswer found = rows.answer(instance);
            const std::vector<double> scores = bruteScores(network, classifier, instance);
            REQUIRE(found.decision == decide(network, classifier, scores));
            if (found.decision == impossible) {
                continue;
            }
            double own = 0;
            double total = 0;
            for (int joint = 0; joint < std::ssize(scores); ++joint) {
                own += decisionOfClassState(network, classifier, joint) == found.decision ? scores[joint] : 0;
                total += scores[joint];
            }
            CHECK(found.posterior == doctest::Approx(own / total));
            int fewest = INT_MAX;
            for (std::size_t other = 0; other < all.size(); ++other) {
                if (decisions[other] == found.decision || decisions[other] == impossible) {
                    continue;
                }
                const auto differs = [&](int at) {
                    return instance[at] != unobserved && instance[at] != all[other][at];
                };
                fewest = std::min(fewest, static_cast<int>(std::ranges::count_if(diagram.order(), differs)));
                CHECK((found.gist->decision == stillOpen || std::ranges::any_of(found.gist->reason, differs)));
            }
            CHECK(robustnessOfRow(*found.gist) == Robustness{fewest, fewest});
            unsettled += fewest == 0 ? 1 : 0;
        }
    }
    CHECK(unsettled > 10);
}

TEST_CASE("a table's reasons come with the preferred rows first, survive a cancel, and export the same at any stage") {
    const RandomCase naive = naiveFamily(80);
    const auto project = std::make_shared<const Project>(Project{naive.network, naive.classifier});
    const auto table = std::make_shared<const ClassifiedTable>(
        classifyTable(std::make_shared<TextTable>(tableFromText(sampledCsv(naive.network, 600))), project));
    TableReasons reasons(table, nullptr);
    const std::vector<int> chosen{599, 3, 300};
    const std::string before = reasons.csv(chosen);
    CHECK(!reasons.of(599));

    std::vector<int> secondHalf(300);
    std::iota(secondHalf.begin(), secondHalf.end(), 300);
    reasons.prefer(secondHalf);
    Control control;
    control.onProgress([&](double) { control.cancel(); });
    CHECK_THROWS_AS(reasons.fill(control), Cancelled);
    CHECK(std::ranges::any_of(secondHalf, [&](int row) { return reasons.of(row); }));
    CHECK(!reasons.of(0));
    CHECK(!reasons.isComplete());

    reasons.fill();
    REQUIRE(reasons.isComplete());
    const auto alone = makeSearchReasoner(naive.network, naive.classifier);
    for (int row = 0; row < 600; ++row) {
        const Gist expected = alone->gist(*table->caseAt(row).instance);
        CHECK(reasons.of(row)->decision == table->rows[row].answer->decision);
        CHECK(reasons.of(row)->reason == expected.reason);
        CHECK(reasons.of(row)->robustness == expected.robustness);
    }
    CHECK(reasons.csv(chosen) == before);
}

TEST_CASE("the rows that protected features flip, and the groups, agree with brute force") {
    int onlyTogether = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        // With ten protected features their joint states are searched, and not tried one by one.
        const RandomCase source = seed % 10 == 0 ? naiveFamily(11, seed) : randomCase(seed);
        const auto project = std::make_shared<const Project>(Project{source.network, source.classifier});
        const auto text = std::make_shared<TextTable>(tableFromText(sampledCsv(source.network, 30, 0, seed)));
        const ClassifiedTable table = classifyTable(text, project);
        const std::vector<Instance> all = allInstances(featureStateCounts(source.network, source.classifier));
        const std::vector<int> decisions = bruteDecisions(source.network, source.classifier);
        const auto decisionOf = [&](const Instance& x) { return decisions[std::ranges::find(all, x) - all.begin()]; };
        const auto flips = [&](const Instance& x, const FeatureSet& free) {
            const int own = decisionOf(x);
            for (std::size_t y = 0; y < all.size(); ++y) {
                if (otherThan(own)(decisions[y]) && keeping(x, free, all[y]) == x) {
                    return true;
                }
            }
            return false;
        };
        FeatureSet guarded(seed % 10 == 0 ? 10 : std::min<std::size_t>(3, all.front().size()));
        std::iota(guarded.begin(), guarded.end(), 0);
        const TableBias bias = measureBias(table, guarded);
        REQUIRE(bias.rows == 30);
        CHECK(bias.unsettled == 0);
        std::vector<int> alone(guarded.size());
        std::map<std::pair<int, int>, int> inGroups; // of the first feature, by state and decision
        for (int row = 0; row < 30; ++row) {
            const Instance x = *table.caseAt(row).instance;
            ++inGroups[{x[0], decisionOf(x)}];
            const auto flip = std::ranges::find(bias.flips, row, &TableBias::Flip::row);
            REQUIRE((flip != bias.flips.end()) == flips(x, guarded));
            for (const int feature : guarded) {
                alone[feature] += flips(x, {feature}) ? 1 : 0;
            }
            if (flip != bias.flips.end()) {
                CHECK(decisionOf(TableBias::casesOf(table, *flip).second) == flip->change.decision);
                CHECK(otherThan(decisionOf(x))(flip->change.decision));
                onlyTogether += flip->alone.empty() ? 1 : 0;
            }
        }
        for (const int feature : guarded) {
            CHECK(bias.features[feature].flips == alone[feature]);
        }
        for (const TableBias::Group& group : bias.features.front().groups) {
            for (int decision = 0; decision < std::ssize(group.decisions); ++decision) {
                CHECK(group.decisions[decision] == inGroups[{group.state, decision}]);
            }
        }
    }
    CHECK(onlyTogether > 20);
}

TEST_CASE("a robustness that is not settled is never written as a number or as none") {
    const RandomCase naive = naiveFamily(2);
    const Project project{naive.network, naive.classifier};
    const auto cellOf = [&](const Gist& gist) {
        const RowAnswer answer{{0, 0.5}, gist};
        std::string line;
        ResultWriter(project).appendRow(line, {1, {"x"}}, {Instance{0, 0}}, &answer);
        return line.substr(line.find("0.5,") + 4);
    };
    CHECK(cellOf({0, {2, 2}}) == "2,\n");
    CHECK(cellOf({0, {2, 4}}) == "2 to 4,\n");
    CHECK(cellOf({0, {2, Robustness::endless}}) == "at least 2,\n");
    CHECK(cellOf({0, Robustness::exactly(std::nullopt)}) == ",\n");
    CHECK(cellOf({stillOpen}) == "0,\n");
    CHECK(cellOf({notKnown}) == "not known,\n");
}

TEST_CASE("the ROC curve agrees with counting at every threshold, and its area with counting pairs") {
    for (int seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        std::vector<ScoredCase> cases{{0.5, true}, {0.5, false}};
        for (int count = 0; count < 30; ++count) {
            const double score = seed % 2 == 0 ? random.below(11) / 10.0 : random.uniform();
            cases.push_back({score, random.chance(score)});
        }
        const RocCurve curve = rocCurve(cases);
        const auto count = [&](double threshold, bool positive) {
            return static_cast<double>(std::ranges::count_if(
                cases, [&](const ScoredCase& one) { return one.score >= threshold && one.positive == positive; }));
        };
        const auto accuracy = [&](double at) { return (count(at, true) + count(0, false) - count(at, false)) / 32; };
        for (int percent = 0; percent <= 100; ++percent) {
            const double threshold = percent / 100.0;
            const RocPoint& point = curve.at(threshold);
            CHECK(point.truePositiveRate == count(threshold, true) / count(0, true));
            CHECK(point.falsePositiveRate == count(threshold, false) / count(0, false));
            CHECK(point.accuracy == accuracy(threshold));
            CHECK(point.accuracy == accuracy(point.threshold));
            CHECK(point.accuracy <= curve.mostAccurate().accuracy);
            CHECK(&curve.at(point.threshold) == &point);
        }
        double wins = 0;
        for (const ScoredCase& a : cases) {
            for (const ScoredCase& b : cases) {
                wins += !a.positive || b.positive || a.score < b.score ? 0 : a.score == b.score ? 0.5 : 1;
            }
        }
        CHECK(*curve.area == doctest::Approx(wins / count(0, true) / count(0, false)));
    }
    CHECK(!rocCurve({{0.3, true}}).area);
}

TEST_CASE("the sweep finds the size and the positive share of each threshold's diagram") {
    RandomCase naive = naiveFamily(7);
    const std::vector<int> order{3, 1, 4, 0, 5, 2, 6};
    std::vector<ThresholdPoint> points;
    profileThresholds(naive.network, naive.classifier, order,
                      [&](const ThresholdPoint& point) { points.push_back(point); });
    CHECK(points.size() == 21);
    for (const ThresholdPoint& point : points) {
        naive.classifier.threshold = point.threshold;
        const std::vector<int> decisions = bruteDecisions(naive.network, naive.classifier);
        CHECK(point.positiveShare == doctest::Approx(static_cast<double>(std::ranges::count(decisions, 1)) / 128));
        CHECK(point.nodes == diagramFromTable({std::vector(7, 2), order}, decisions).decisionNodeCount());
    }
}

TEST_CASE("the library refuses settings with which nothing can be learned") {
    const ScratchFolder folder;
    const std::string path = folder.write("sizes.csv", "size,class\n1.5,a\n2.5,a\n3.5,b\n4.5,b\n");
    CHECK_NOTHROW(learnFromTable(path, {.smoothing = 0, .intervals = 2}));
    CHECK_THROWS_AS(learnFromTable(path, {.intervals = 1}), InputError);
    CHECK_THROWS_AS(learnFromTable(path, {.smoothing = -1}), InputError);
}

TEST_CASE("the library learns from a table in a named encoding") {
    const ScratchFolder folder;
    std::string table = "\xD1\xD5\xC9\xAB,class\n"; // 颜色 in GBK
    for (int row = 0; row < 20; ++row) {
        table += row % 2 == 0 ? "\xBA\xEC,ripe\n" : "\xC2\xCC,green\n";
    }
    const LearnedClassifier learned = learnFromTable(folder.write("fruit.csv", table), {.encoding = "GBK"});
    const Network& network = learned.project.network;
    CHECK(learned.accuracy == 1);
    CHECK(learned.warnings.empty());
    CHECK(network[learned.project.classifier.classes.at(0)].name == "class");
    CHECK(network[network.find("颜色").value()].states == std::vector<std::string>{"红", "绿"});
}
