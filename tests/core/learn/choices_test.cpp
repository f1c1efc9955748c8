#include "core/cases/reading/to_dataset.h"
#include "core/learn/estimate.h"
#include "core/learn/learn.h"
#include "core/learn/sample_decisions.h"
#include "core/learn/state_order.h"
#include "core/learn/trials.h"
#include "core/network/names.h"
#include "tests/support/brute_force.h"
#include "tests/support/networks.h"
#include "tests/support/tables.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <doctest/doctest.h>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Names = std::vector<std::string>;

Dataset datasetOf(const std::string& text) {
    return toDataset(tableFromText(text));
}

/// `cells` gives the text of a row, from its number.
Dataset madeUpDataset(const std::string& header, int rows, const std::function<std::string(int)>& cells) {
    std::string text = header + '\n';
    for (int row = 0; row < rows; ++row) {
        text += cells(row) + '\n';
    }
    return datasetOf(text);
}

std::string bitCell(bool bit) {
    return bit ? ",y" : ",n";
}

Names featureNames(const Learned& learned) {
    return namesOf(learned.project.network, learned.project.classifier.features);
}

} // namespace

TEST_CASE("held-out rows are decided as enumeration does, for every model, with gaps and with several classes") {
    for (int seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        const Network source = sketchNetwork("C->K[3]->A->B[3]->D->E; C->A; C->D; A->D; B->E; K->F; E->F", seed);
        const Dataset data = datasetOf(sampledCsv(source, 90, 0.3, seed));
        const ColumnChoices columns{.moreClassColumns = std::vector<int>(seed % 2, 1)};
        const Trials trials(data, planColumns(data, columns), columns.classColumns(), false, Control::none());
        const Sample sample = trials.sample(planColumns(data, columns), trials.rows());
        const Recipe recipe{
            .featureParents = seed / 2 % 4, .linkedClasses = seed % 3 == 0, .shrinkage = seed % 5 * 1.0};
        const Network network = Estimator(sample, Control::none()).estimate(recipe);
        validate(network);
        const std::vector<int> decisions = decideSample(network, sample);
        for (int row = 0; row < sample.rowCount(); ++row) {
            Evidence evidence;
            for (const auto& states : sample.states) {
                evidence.push_back(states[row]);
            }
            std::vector<long double> scores;
            for (int joint = 0; joint < sample.jointClassCount(); ++joint) {
                std::ranges::copy(jointStates(network, sample.classes, joint), evidence.begin());
                scores.push_back(bruteProbability(network, evidence));
            }
            CHECK(scores[decisions[row]] >= std::ranges::max(scores) * (1 - 1e-9));
        }
    }
}

TEST_CASE("shuffled classes give chance accuracy under auto, although its best candidate looks better") {
    double accuracy = 0;
    double flattered = 0;
    constexpr int runs = 8;
    for (int seed = 1; seed <= runs; ++seed) {
        Random random(seed);
        Dataset data = madeUpDataset("class,a,b,c,d,e,f,g,h", 80, [&](int row) {
            std::string cells = row % 2 == 0 ? "p" : "q";
            for (int column = 0; column < 8; ++column) {
                cells += ',' + std::to_string(row % 2 + random.uniform());
            }
            return cells;
        });
        const LearnOptions options{
            .model = Model::Auto, .folds = 5, .features = seed % 2 == 0 ? FeatureChoice::All : FeatureChoice::Fewest};
        if (seed == 1) {
            CHECK(learn(data, options).accuracy > 0.95);
        }
        random.shuffle(data.columns[0].cells);
        const Learned learned = learn(data, options);
        accuracy += learned.accuracy / runs;
        flattered += learned.candidates.front().accuracy / runs;
    }
    CHECK(std::abs(accuracy - 0.5) < 0.05); // 2.5 standard errors
    CHECK(flattered > accuracy + 0.05);
}

TEST_CASE("cuts by the class never see the rows that score them") {
    Random random(1);
    std::string header = "class";
    for (int column = 0; column < 150; ++column) {
        header += ",x" + std::to_string(column);
    }
    const Dataset data = madeUpDataset(header, 100, [&](int row) {
        std::string cells = row % 2 == 0 ? "p" : "q";
        for (int column = 0; column < 150; ++column) {
            cells += ',' + std::to_string(random.uniform());
        }
        return cells;
    });
    CHECK(learn(data, {.features = FeatureChoice::All, .cutting = Cutting::ByClass}).accuracy < 0.65);
}

TEST_CASE("auto takes k-dependence where the class is the parity of three features") {
    Random random(2);
    const Dataset data = madeUpDataset("class,a,b,c", 300, [&](int /*row*/) {
        const int bits = random.below(8);
        return (std::popcount(static_cast<unsigned>(bits)) % 2 == 0 ? "even" : "odd") + bitCell((bits & 1) != 0) +
               bitCell((bits & 2) != 0) + bitCell((bits & 4) != 0);
    });
    const Learned learned = learn(data, {.model = Model::Auto, .features = FeatureChoice::All});
    CHECK(learned.recipe.model == Model::Kdb);
    CHECK(learned.recipe.featureParents == 2);
    CHECK(learned.accuracy == 1);
    CHECK(learn(data, {.model = Model::Tan}).accuracy < 0.65);
}

TEST_CASE("the fewest features are chosen by what they add, so a copy is passed over") {
    Random random(3);
    const Dataset data = madeUpDataset("class,strong,copy,noise,weak", 600, [&](int /*row*/) {
        const bool strong = random.chance(0.5);
        const bool weak = random.chance(0.25);
        return (strong ? "p"
                : weak ? "q"
                       : "r") +
               bitCell(strong) + bitCell(strong) + bitCell(random.chance(0.5)) + bitCell(weak);
    });
    const Learned learned = learn(data, {.features = FeatureChoice::Fewest});
    CHECK(featureNames(learned) == Names{"strong", "weak"});
    CHECK(learned.columns[2].use == ColumnUse::Needless);
    CHECK(learned.accuracy == 1);
    REQUIRE(learned.curve.size() == 4);
    CHECK(learned.curve.front().accuracy < 0.92);
    CHECK(featureNames(learn(data, {.features = FeatureChoice::Count, .featureCount = 1})) == Names{"strong"});
    CHECK(learned.project.baselines[1] == Observation{2, 0});
}

TEST_CASE("several classes are independent, or linked where that pays") {
    Random random(4);
    const Dataset data = madeUpDataset("first,second,hint", 400, [&](int /*row*/) {
        const bool first = random.chance(0.5);
        return (first ? "y" : "n") + bitCell(first) + bitCell(random.chance(first ? 0.9 : 0.1));
    });
    LearnOptions options{.columns = {.moreClassColumns = {1}}, .features = FeatureChoice::All};
    const Learned independent = learn(data, options);
    CHECK(independent.project.classifier.classes == std::vector{0, 1});
    CHECK(independent.project.classifier.rule == Rule::MostProbable);
    CHECK(independent.project.network[1].parents.empty());
    options.model = Model::Auto;
    const Learned linked = learn(data, options);
    CHECK(linked.project.network[1].parents == std::vector{0});
    CHECK(linked.accuracy > 0.85);
    CHECK(independent.accuracy < 0.6);
}

TEST_CASE("numbers are cut where the class changes, or by hand") {
    const Dataset data = madeUpDataset("class,size", 90, [](int row) {
        return (row >= 10 && row < 70 ? "mid," : "end,") + std::to_string(row) + ".5";
    });
    const Learned byClass = learn(data, {.cutting = Cutting::ByClass});
    CHECK(byClass.project.intervals == std::vector<Intervals>{{1, {10, 70}}});
    const Learned byHand = learn(data, {.columns = {.cuts = {{1, {50, 20}}}}, .model = Model::Auto});
    CHECK(byHand.project.network[1].states == Names{"under 20", "20 to <50", "50 or more"});
    CHECK_THROWS_WITH_AS(learn(data, {.columns = {.cuts = {{0, {1}}}}}), doctest::Contains("no numbers"), InputError);
}

TEST_CASE("states follow their numbers or a common scale") {
    for (const Names& ordered : std::vector<Names>{{"<100", "100<=X<500", "500<=X<1000", ">=1000", "no known savings"},
                                                   {"<0", "0<=X<200", ">=200", "no checking"},
                                                   {"0-4", "5-9", "10-14"},
                                                   {"-10 to -5", "-5 to 0", "over 0"},
                                                   {"none", "1", "2", "10+"},
                                                   {"stage 2", "stage 10"},
                                                   {"03.12.2023", "02.01.2024", "01.02.2024"},
                                                   {"14/01/2024", "13/02/2024"},
                                                   {"12/31/2023", "1/13/2024"},
                                                   {"2024/2/1", "2024/10/1"},
                                                   {"30 Dec 2023", "13 Jan 2024", "13 Feb 2024"},
                                                   {"May 9, 2024", "June 1, 2024"},
                                                   {"April", "May", "June", "October"},
                                                   {"low", "med", "high", "vhigh"},
                                                   {"lt-norm", "norm", "gt-norm"},
                                                   {"never", "rarely", "often", "always"},
                                                   {"blue", "green", "red"}}) {
        Names alphabetical = ordered;
        std::ranges::sort(alphabetical);
        CHECK(inSensibleOrder(alphabetical) == ordered);
    }
    const Learned learned = learn(datasetOf("c,level\nx,high\ny,low\nx,high\ny,medium\n"), {});
    CHECK(learned.project.network[1].states == Names{"low", "medium", "high"});
    CHECK(learned.project.baselines == std::vector<Observation>{{1, 2}});
}
