#pragma once

#include "core/cases/reading/text_table.h"
#include "core/learn/expectation.h"
#include "core/network/project.h"

namespace oddscope {

/// What a table says about all the variables of a network, whatever their roles.
struct TableOfEvidence {
    CountedCases cases;
    int badRows = 0; ///< left out, since they have a cell that is no state
    std::optional<Warning> firstProblem;
    std::vector<Warning> warnings; ///< the layout's, and of the columns that belong to no variable
};

/// With no class, and with every variable that has a column as a feature, so that a CaseMapper reads them all.
Project withColumnsAsFeatures(Project project, const CsvLayout& layout);

/// Throws FileError if no column is named after a variable.
TableOfEvidence countCases(const TextTable& table, const Project& source, const Control& control = Control::none());

} // namespace oddscope
