#pragma once

#include "app/cli/command.h"
#include "core/cases/reading/case_mapper.h"

namespace oddscope::cli {

struct ClassifierWithCases {
    Project project;
    std::optional<CsvReader> cases; ///< nothing without --cases
};

/// As readClassifier(), where the variables that have a column in --cases are observed.
ClassifierWithCases readClassifierWithCases(const Arguments& arguments, const Control& control);

} // namespace oddscope::cli
