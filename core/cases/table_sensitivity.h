#pragma once

#include "core/cases/reading/case_mapper.h"
#include "core/cases/reading/text_table.h"
#include "core/sensitivity/over_cases.h"

namespace oddscope {

/// analyseOverCases() for the rows of a table.
struct TableSensitivity : SensitivityOverCases {
    int badRows = 0; ///< left out, since a feature's cell cannot be read
    std::optional<Warning> firstProblem;
    std::vector<Warning> warnings; ///< about the table as a whole
};

/// EntryAtRisk::firstCase is a row of the table. Throws FileError if the table does not fit the classifier.
TableSensitivity analyseOverTable(const Project& project, const TextTable& table, double error,
                                  const Control& control = Control::none());

} // namespace oddscope
