#include "core/cases/counted_cases.h"

#include "core/cases/reading/case_mapper.h"
#include "core/formats/text.h"

#include <algorithm>
#include <iterator>

namespace oddscope {

Project withColumnsAsFeatures(Project project, const CsvLayout& layout) {
    project.classifier = {.features = variablesWithColumns(project.network, layout)};
    return project;
}

TableOfEvidence countCases(const TextTable& table, const Project& source, const Control& control) {
    const CsvLayout& layout = table.layout;
    const Place header{layout.file, layout.headerLine};
    std::vector<std::string> headings;
    std::ranges::transform(layout.columns, std::back_inserter(headings), excerpt);
    const Project project = withColumnsAsFeatures(source, layout);
    if (project.classifier.features.empty()) {
        throw FileError(header, message("No column is named after a variable of the network. The columns are: %1",
                                        joinNames(headings)));
    }
    const CaseMapper mapper(project, layout);
    TableOfEvidence result{.warnings = mapper.warnings()};
    std::vector<std::string> unused;
    for (int column = 0; column < std::ssize(headings); ++column) {
        if (!mapper.featureOfColumn(column)) {
            unused.push_back(headings[column]);
        }
    }
    if (!unused.empty()) {
        result.warnings.push_back(
            {header, message("These columns belong to no variable, and are not used: %1", joinNames(unused))});
    }
    for (int row = 0; row < table.rowCount(); ++row) {
        control.check();
        const Case input = mapper.map(table.row(row));
        if (input.instance) {
            ++result.cases[toEvidence(project.network, project.classifier, *input.instance)];
        } else if (++result.badRows == 1) {
            result.firstProblem = input.problems.front().warning;
        }
    }
    return result;
}

} // namespace oddscope
