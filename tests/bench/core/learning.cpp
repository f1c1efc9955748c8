#include "core/cases/counted_cases.h"
#include "core/cases/reading/to_dataset.h"
#include "core/learn/fit.h"
#include "core/learn/learn.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"
#include "tests/support/tables.h"

namespace oddscope::bench {
namespace {

struct PublicTable {
    std::string file;
    int classes = 1; ///< the last columns
};

void learnPublicTable(const std::string& path, const PublicTable& table) {
    const Dataset data = toDataset(readTable(CsvReader(path)));
    const auto columns = static_cast<int>(data.columns.size());
    LearnOptions options{{table.classes == 1 ? likelyClassColumn(data) : columns - table.classes}};
    for (int column = columns - table.classes + 1; column < columns; ++column) {
        options.columns.moreClassColumns.push_back(column);
    }
    options.features = FeatureChoice::All;
    for (const auto& [model, word] : {std::pair{Model::Tan, ", TAN"}, {Model::Auto, ", auto"}}) {
        options.model = model;
        double accuracy = 0;
        report(table.file + word, medianSeconds([&] { accuracy = learn(data, options).accuracy; }, 1), "s");
        report(table.file + word + ", accuracy", 100 * accuracy, "%");
    }
}

void fitWithGaps() {
    const Network source = testing::ladderFamily(20).network;
    const TextTable table = testing::tableFromText(testing::sampledCsv(source, 5000, 0.2));
    const CountedCases cases = countCases(table, {source}).cases;
    const Network start = testing::ladderFamily(20, 2).network;
    int iterations = 0;
    const std::string name = "fit " + std::to_string(source.size()) + " variables to 5000 rows, 20% missing";
    report(name, medianSeconds([&] { iterations = fitTables(start, cases).iterations(); }, 1), "s");
    report(name, iterations, "iterations");
}

void runLearning(const Settings& settings) {
    const std::vector<PublicTable> tables{
        {"mushroom.csv"},    {"kr-vs-kp.csv"},       {"soybean-large.csv"}, {"splice.csv"},
        {"spambase.csv"},    {"optdigits.csv"},      {"semeion.csv"},       {"german-credit.arff"},
        {"emotions.csv", 6}, {"soybean-large.arff"}, {"dermatology.csv"},   {"audiology.csv"},
        {"wdbc.csv"}};
    for (const PublicTable& table : tables) {
        if (const auto path = settings.selects(table.file) ? publicFile(settings, table.file) : std::nullopt) {
            learnPublicTable(*path, table);
        }
    }
    if (settings.selects("fit")) {
        fitWithGaps();
    }
}

const bool learningIsRegistered = registerSection("learning", runLearning);

} // namespace
} // namespace oddscope::bench
