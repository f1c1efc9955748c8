#include "core/base/machine.h"
#include "core/cases/reading/to_dataset.h"
#include "core/cases/result_writer.h"
#include "core/cases/table_reasons.h"
#include "core/compile/compile.h"
#include "core/learn/learn.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <algorithm>

namespace oddscope::bench {
namespace {

/// What `oddscope-cli classify` does on one thread, less the printing.
void classifyFile(const std::string& name, const Project& project, const std::string& path) {
    const Diagram diagram = compile(project.network, project.classifier);
    const std::size_t before = memoryState().resident;
    std::size_t most = before;
    const auto classifyAll = [&] {
        CsvReader reader(path, expectedHeadings(project));
        const CaseMapper mapper(project, reader.layout());
        RowReasoner rows(project.network, project.classifier,
                         makeDiagramReasoner(project.network, project.classifier, diagram));
        const ResultWriter writer(project);
        std::string output;
        for (CsvRow row; reader.next(row); output.clear()) {
            const Case input = mapper.map(row);
            writer.appendRow(output, row, input, &rows.answer(*input.instance));
            most = row.line % 10'000 == 0 ? std::max(most, memoryState().resident) : most;
        }
    };
    report(name + ", classify", medianSeconds(classifyAll, 1), "s");
    report(name + ", memory added", static_cast<double>(most - before) / 1e6, "MB");
}

/// What Cases does with a classifier that is too large to compile.
void classifySpambase(const std::string& path) {
    const Dataset data = toDataset(readTable(CsvReader(path)));
    for (const auto& [model, word] : {std::pair{Model::Naive, "naive"}, {Model::Tan, "TAN"}, {Model::Auto, "auto"}}) {
        const LearnOptions options{
            .columns = {likelyClassColumn(data)}, .model = model, .features = FeatureChoice::All};
        const auto project = std::make_shared<const Project>(learn(data, options).project);
        const std::string name = std::string("spambase, ") + word;
        std::shared_ptr<const ClassifiedTable> table;
        const auto decide = [&] {
            table = std::make_shared<ClassifiedTable>(
                classifyTable(std::make_shared<TextTable>(readTable(CsvReader(path))), project));
        };
        report(name + ", read and decide", medianSeconds(decide), "s");
        report(name + ", a reason for each row", medianSeconds([&] { TableReasons(table, nullptr).fill(); }, 3),
               "s; " + std::to_string(table->rows.size()) + " rows of " +
                   std::to_string(project->classifier.features.size()) + " features");
    }
}

void run(const Settings& settings) {
    if (const auto path = settings.selects("spambase") ? publicFile(settings, "spambase.csv") : std::nullopt) {
        classifySpambase(*path);
    }
    const testing::ScratchFolder folder;
    const testing::RandomCase source = testing::naiveFamily(16);
    for (const auto& [rows, missing] : {std::pair{1'000'000, 0}, {100'000, 5}}) {
        const std::string name = std::to_string(rows) + " rows, " + std::to_string(missing) + "% missing";
        if (!settings.selects(name)) {
            continue;
        }
        const std::string path = folder.write("cases.csv", testing::sampledCsv(source.network, rows, missing / 100.0));
        classifyFile(name, {source.network, source.classifier}, path);
        for (const Model model : {Model::Naive, Model::Tan}) {
            const auto learnAll = [&] {
                learn(toDataset(readTable(CsvReader(path))), {{source.classifier.classes.front()}, model});
            };
            report(name + (model == Model::Tan ? ", learn TAN" : ", learn naive"), medianSeconds(learnAll, 1), "s");
        }
    }
}

const bool registered = registerSection("cases", run);

} // namespace
} // namespace oddscope::bench
