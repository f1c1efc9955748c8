#include "core/cases/classified_table.h"

#include "core/cases/result_writer.h"

namespace oddscope {

std::string ClassifiedTable::csv(std::span<const int> chosenRows, const Control& control) const {
    const ResultWriter writer(*project);
    std::string output;
    ResultWriter::appendHeader(output, table->layout);
    for (const int index : chosenRows) {
        control.check();
        const CsvRow row = table->row(index);
        const std::optional<RowAnswer>& answer = rows[index].answer;
        writer.appendRow(output, row, mapper.map(row), answer ? &*answer : nullptr);
    }
    return output;
}

ClassifiedTable classifyTable(std::shared_ptr<const TextTable> table, std::shared_ptr<const Project> project,
                              Reasoner& reasoner, const Control& control) {
    const Network& network = project->network;
    const Classifier& classifier = project->classifier;
    CaseMapper mapper(*project, table->layout);
    ClassifiedTable result{std::move(table), std::move(project), std::move(mapper)};
    RowReasoner rows(network, classifier, &reasoner);
    std::vector<ScoredCase> scores;
    const int rowCount = result.table->rowCount();
    result.rows.resize(rowCount);
    for (int index = 0; index < rowCount; ++index) {
        control.check();
        control.report(static_cast<double>(index) / rowCount);
        const Case input = result.caseAt(index);
        ClassifiedTable::Row& row = result.rows[index];
        row.hasProblems = !input.problems.empty();
        if (row.hasProblems && ++result.problemRows == 1) {
            result.firstProblem = input.problems.front().warning;
        }
        if (!input.instance) {
            continue;
        }
        row.answer = rows.answer(*input.instance, control);
        if (input.classState) {
            row.truth = decisionOfClassState(network, classifier, *input.classState);
        }
        result.tally.add(row.answer->decision, row.truth);
        if (row.truth && row.answer->decision != impossible && classifier.rule == Rule::Threshold) {
            scores.push_back({row.answer->positivePosterior, row.truth == positiveDecision(network, classifier)});
        }
    }
    if (!scores.empty()) {
        result.roc = rocCurve(std::move(scores));
    }
    return result;
}

} // namespace oddscope
