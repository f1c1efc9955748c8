#pragma once

#include "core/cases/reading/case_mapper.h"
#include "core/cases/reading/text_table.h"
#include "core/cases/row_reasoner.h"
#include "core/cases/scores.h"

#include <memory>
#include <span>

namespace oddscope {

/// A table in memory with the classifier's decision on each row. TableReasons adds why.
struct ClassifiedTable {
    struct Row {
        std::optional<RowDecision> answer; ///< none for a row with a bad cell
        std::optional<int> truth;          ///< the right decision
        bool hasProblems = false;

        bool isDecided() const { return answer && answer->decision != impossible; }
    };

    std::shared_ptr<const TextTable> table;
    std::shared_ptr<const Project> project;
    CaseMapper mapper;
    std::vector<Row> rows;
    Tally tally;
    int problemRows = 0;
    std::optional<Warning> firstProblem;
    std::optional<RocCurve> roc; ///< under the threshold rule, if any case is labelled
    /// Of the positive state's posterior under the threshold rule, and otherwise of the decision's; likewise.
    std::optional<Calibration> calibration;

    /// Worked out again at each call, since a million of them would fill the memory.
    Case caseAt(int row) const { return mapper.map(table->row(row)); }
};

/// Needs no diagram. Throws FileError if the table does not fit the project's classifier.
ClassifiedTable classifyTable(std::shared_ptr<const TextTable> table, std::shared_ptr<const Project> project,
                              const Control& control = Control::none());

} // namespace oddscope
