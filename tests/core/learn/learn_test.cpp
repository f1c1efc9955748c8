#include "core/learn/learn.h"

#include "core/cases/classified_table.h"
#include "core/cases/reading/to_dataset.h"
#include "core/compile/compile.h"
#include "core/formats/files.h"
#include "core/learn/intervals.h"
#include "tests/support/networks.h"
#include "tests/support/tables.h"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <numeric>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

using Conditions = std::map<int, std::string>; ///< by column; "*" is any value that is not missing

/// Straight from the table's text.
double countRows(const TextTable& table, const Conditions& conditions) {
    int count = 0;
    for (int row = 0; row < table.rowCount(); ++row) {
        count += std::ranges::all_of(conditions, [&](const auto& condition) {
            const std::string& cell = table.cell(row, condition.first);
            return condition.second == "*" ? cell != "?" : cell == condition.second;
        });
    }
    return count;
}

/// Of columns a and b given column 0, summed over the rows.
double dependence(const TextTable& table, const Network& network, int a, int b) {
    double sum = 0;
    for (const std::string& c : network[0].states) {
        for (const std::string& x : network[a].states) {
            for (const std::string& y : network[b].states) {
                const auto count = [&](const std::string& first, const std::string& second) {
                    return countRows(table, {{0, c}, {a, first}, {b, second}});
                };
                const double both = count(x, y);
                sum += both > 0 ? both * std::log(both * count("*", "*") / count(x, "*") / count("*", y)) : 0;
            }
        }
    }
    return sum;
}

Learned learnText(const std::string& text, const LearnOptions& options = {}) {
    return learn(toDataset(tableFromText(text)), options);
}

ClassifiedTable classifyText(const Project& project, const std::string& text) {
    return classifyTable(std::make_shared<TextTable>(tableFromText(text, expectedHeadings(project))),
                         std::make_shared<Project>(project));
}

} // namespace

TEST_CASE("every entry is its smoothed count, with missing values") {
    for (int seed = 1; seed <= 8; ++seed) {
        const std::string text = sampledCsv(sketchNetwork("C[3]->A->B[3]; C->D[4]->E; C->B", seed), 120, 0.15, seed);
        const TextTable table = tableFromText(text);
        const double smoothing = seed % 3 / 2.0;
        const Model model = seed % 2 == 0 ? Model::Naive : Model::Tan;
        const Network network = learnText(text, {.model = model, .smoothing = smoothing}).project.network;
        REQUIRE(network.size() == 5);
        for (int index = 0; index < network.size(); ++index) {
            const Variable& variable = network[index];
            for (std::size_t entry = 0; entry < variable.table.size(); ++entry) {
                const auto parentStates = jointStates(network, variable.parents, entry / variable.states.size());
                Conditions conditions{{index, "*"}};
                for (std::size_t at = 0; at < parentStates.size(); ++at) {
                    conditions[variable.parents[at]] = network[variable.parents[at]].states[parentStates[at]];
                }
                const double total = countRows(table, conditions) + smoothing * variable.stateCount();
                conditions[index] = variable.states[entry % variable.states.size()];
                const double count = countRows(table, conditions) + smoothing;
                CHECK(variable.table[entry] ==
                      doctest::Approx(total > 0 ? count / total : 1.0 / variable.stateCount()));
            }
        }
    }
}

TEST_CASE("no tree has more information than TAN's") {
    for (int seed = 1; seed <= 6; ++seed) {
        const std::string text = sampledCsv(sketchNetwork("C->A->B[3]->D; A->E; C->D; C->E", seed), 200, 0.1, seed);
        const TextTable table = tableFromText(text);
        const Network network = learnText(text, {.model = Model::Tan}).project.network;
        validate(network);
        std::map<std::pair<int, int>, double> weights;
        double learned = 0;
        int arcs = 0;
        for (int a = 1; a <= 4; ++a) {
            for (int b = 1; b <= 4; ++b) {
                weights[{a, b}] = dependence(table, network, a, b);
            }
            CHECK(network[a].parents.front() == 0);
            if (network[a].parents.size() == 2) {
                learned += weights[{a, network[a].parents[1]}];
                ++arcs;
            }
        }
        double best = 0;
        for (int code = 0; code < 64; ++code) {
            const std::vector<int> parent{0, 1, 1 + code % 4, 1 + code / 4 % 4, 1 + code / 16};
            const auto reachesRoot = [&](int at) { return parent[parent[parent[at]]] == 1; };
            if (reachesRoot(2) && reachesRoot(3) && reachesRoot(4)) {
                best = std::max(best, weights[{2, parent[2]}] + weights[{3, parent[3]}] + weights[{4, parent[4]}]);
            }
        }
        CHECK(arcs == 3);
        CHECK(learned == doctest::Approx(best));
    }
}

TEST_CASE("with a fold per case, the accuracy is that of leaving each one out") {
    const std::string text = sampledCsv(sketchNetwork("C->A[3]; C->B; C->D", 5), 61);
    const TextTable table = tableFromText(text);
    const Learned learned = learnText(text, {.folds = 1000});
    const Network& network = learned.project.network;
    int right = 0;
    for (int row = 0; row < table.rowCount(); ++row) {
        const auto score = [&](const std::string& state) {
            const double own = table.cell(row, 0) == state ? 1 : 0;
            const double cases = countRows(table, {{0, state}}) - own;
            double product = cases + 1;
            for (int column = 1; column < 4; ++column) {
                product *= (countRows(table, {{0, state}, {column, table.cell(row, column)}}) - own + 1) /
                           (cases + network[column].stateCount());
            }
            return product;
        };
        right += table.cell(row, 0) == (score("s1") >= score("s0") ? "s1" : "s0") ? 1 : 0;
    }
    CHECK(learned.folds == 61);
    CHECK(learned.accuracy == doctest::Approx(right / 61.0));
    CHECK(learned.baseline ==
          doctest::Approx(std::max(countRows(table, {{0, "s0"}}), countRows(table, {{0, "s1"}})) / 61));
    CHECK(learnText(text, {.seed = 7}).accuracy == learnText(text, {.seed = 7}).accuracy);
}

TEST_CASE("a wide table of noise keeps few features, and its accuracy is not flattered by their choice") {
    std::string sketch = "C";
    for (int column = 0; column < 400; ++column) {
        sketch += "; N" + std::to_string(column);
    }
    Network noise = sketchNetwork(sketch);
    for (Variable& variable : noise.variables) {
        variable.table = {0.5, 0.5};
    }
    const Learned learned = learnText(sampledCsv(noise, 100));
    const std::size_t features = learned.project.classifier.features.size();
    CHECK(features < 60);
    CHECK(std::ranges::count(learned.columns, ColumnUse::Spare, &ColumnPlan::use) == 400 - features);
    CHECK(learned.notes.back().text().find("slow to compile") != std::string::npos);
    CHECK(learned.accuracy < 0.68);
}

TEST_CASE("a raw table is learned from, saved, and classified by the result") {
    std::string text = "Patients;;;;;;;\nPatientId;serial;name;site;weight;dose;smoker;Outcome\n";
    Random random(3);
    for (int row = 0; row < 80; ++row) {
        const bool ill = row % 2 == 0;
        const std::string weight = std::to_string((ill ? 90 : 60) + random.below(20)) + ",5";
        text += std::to_string(7000 + 13 * (row % 70)) + ';' + std::to_string(row + 1) + ";n" + std::to_string(row) +
                ";Oslo;" + (row == 5 ? "NA" : weight) + (row % 3 == 0 ? ";10;" : ";2;") +
                (row == 9       ? "YES"
                 : row % 5 == 0 ? "yes"
                                : "no") +
                (row == 7 ? ";\n"
                 : ill    ? ";ill\n"
                          : ";well\n");
    }
    const Dataset data = toDataset(tableFromText(text));
    CHECK(likelyClassColumn(data) == columnNamed(data, "outcome"));
    const Learned learned = learn(data, {{7}});
    using enum ColumnUse;
    CHECK(std::ranges::equal(
        learned.columns, std::vector{Identifier, Identifier, Identifier, Constant, Feature, Feature, Feature, Class},
        {}, &ColumnPlan::use));
    const Project& project = learned.project;
    CHECK(project.network[0].stateCount() == 4);
    CHECK(project.network[1].states == std::vector<std::string>{"2", "10"});
    CHECK(project.network[2].states == std::vector<std::string>{"no", "yes"});
    CHECK(!project.network[0].position);
    CHECK(learned.cases == 79);
    CHECK(parseProject(projectText(project), "copy").project == project);
    const ClassifiedTable result = classifyText(project, text);
    CHECK(result.problemRows == 0);
    CHECK(result.tally.labelled == 79);
    CHECK(result.tally.right >= 76);

    const Learned chosen = learn(data, {{.classColumn = 7, .wanted = {{1, true}, {3, true}, {4, false}}}});
    CHECK(chosen.columns[1].use == Feature);
    CHECK(chosen.columns[3].use == Constant);
    CHECK(chosen.columns[4].use == Declined);
}

TEST_CASE("a slip among numbers is missing, while codes that differ by case stay apart") {
    const Dataset data = toDataset(
        tableFromText("x,gene,doors\n1.5,AA,2\n2.5,Aa,3\n#DIV/0!,aa,4\n4,AA,more\n5,Aa,2\n6,aa,3\n7,AA,more\n"));
    CHECK(data.columns[0].numbers == std::vector<double>{1.5, 2.5, 4, 5, 6, 7});
    CHECK(data.columns[0].cells[2] == unobserved);
    CHECK(data.warnings.front().place.text() == "table.csv:4:1");
    CHECK(data.columns[1].values.size() == 3);
    CHECK(data.columns[2].values == std::vector<std::string>{"2", "3", "4", "more"});
}

TEST_CASE("a row of totals is no case, and numbers with units are pointed out") {
    std::string text = "id,size,weight,class\n";
    for (int row = 10; row < 30; ++row) {
        const std::string number = std::to_string(row);
        text += number + ',' + number + ".5," + number + (row < 20 ? " kg,a\n" : " kg,b\n");
    }
    text += "Total,400,,\n";
    const Dataset data = toDataset(tableFromText(text));
    CHECK(data.rowCount() == 20);
    REQUIRE(data.warnings.size() == 2);
    CHECK(data.warnings[1].text().starts_with("table.csv:2:3: Column weight is read as names"));
    const ClassifiedTable result = classifyText(learn(data, {{3}}).project, text);
    CHECK(result.problemRows == 1);
    CHECK(!result.rows.back().answer);
}

TEST_CASE("a column that is named as the class is the likely one, even with two dozen diagnoses") {
    std::string text = "old,class\n";
    for (int row = 0; row < 96; ++row) {
        text += (row % 5 < 2 ? "yes,d" : "no,d") + std::to_string(row % 24) + '\n';
    }
    CHECK(likelyClassColumn(toDataset(testing::tableFromText(text))) == 1);
}

TEST_CASE("tables with nothing to learn from are refused") {
    CHECK_THROWS_WITH_AS(learnText("c,a\n"), doctest::Contains("no cases"), InputError);
    CHECK_THROWS_WITH_AS(learnText("c,a\nx,p\nx,q\n"), doctest::Contains("fewer than two"), InputError);
    CHECK_THROWS_WITH_AS(learnText("c,a\nx,p\ny,p\n"), doctest::Contains("No column is left"), InputError);
}

TEST_CASE("cuts are round, and share the cases out evenly") {
    std::vector<double> numbers(100);
    std::iota(numbers.begin(), numbers.end(), 0.37);
    std::vector<std::size_t> weights(100, 1);
    CHECK(equalFrequencyCuts(numbers, weights, 4) == std::vector<double>{25, 50, 75});
    weights.front() = 1000;
    CHECK(equalFrequencyCuts(numbers, weights, 4) == std::vector<double>{1, 34, 67});
    std::ranges::reverse(weights);
    CHECK(equalFrequencyCuts(numbers, weights, 4).size() == 3);
    CHECK(roundNumberBetween(0.2713, 0.3119) == 0.3);
    CHECK(roundNumberBetween(1, 2) == 2);
    CHECK(roundNumberBetween(-3, -2) == -2);
    CHECK(intervalNames(std::vector{roundNumberBetween(-0.4, 0.1), 2.5, 1e5}) ==
          std::vector<std::string>{"under 0", "0 to <2.5", "2.5 to <100000", "100000 or more"});
}
