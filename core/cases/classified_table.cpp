#include "core/cases/classified_table.h"

namespace oddscope {

ClassifiedTable classifyTable(std::shared_ptr<const TextTable> table, std::shared_ptr<const Project> project,
                              const Control& control) {
    const Network& network = project->network;
    const Classifier& classifier = project->classifier;
    CaseMapper mapper(*project, table->layout);
    ClassifiedTable result{std::move(table), std::move(project), std::move(mapper)};
    const int rowCount = result.table->rowCount();
    result.rows.resize(rowCount);
    RowCrew(network, classifier, {.explains = false}).run(rowCount, [&](std::size_t index, RowReasoner& reasoner) {
        control.check();
        control.report(static_cast<double>(index) / rowCount);
        const Case input = result.caseAt(static_cast<int>(index));
        ClassifiedTable::Row& row = result.rows[index];
        row.hasProblems = !input.problems.empty();
        if (input.instance) {
            row.answer = reasoner.answer(*input.instance, control);
        }
        if (input.instance && input.classState) {
            row.truth = decisionOfClassState(network, classifier, *input.classState);
        }
    });
    std::vector<ScoredCase> scores;
    for (int index = 0; index < rowCount; ++index) {
        const ClassifiedTable::Row& row = result.rows[index];
        if (row.hasProblems && ++result.problemRows == 1) {
            result.firstProblem = result.caseAt(index).problems.front().warning;
        }
        if (!row.answer) {
            continue;
        }
        result.tally.add(row.answer->decision, row.truth);
        if (row.truth && row.isDecided()) {
            scores.push_back(
                classifier.rule == Rule::Threshold
                    ? ScoredCase{row.answer->positivePosterior, row.truth == positiveDecision(network, classifier)}
                    : ScoredCase{row.answer->posterior, row.truth == row.answer->decision});
        }
    }
    if (!scores.empty()) {
        result.calibration = calibrate(scores);
    }
    if (!scores.empty() && classifier.rule == Rule::Threshold) {
        result.roc = rocCurve(std::move(scores));
    }
    return result;
}

} // namespace oddscope
