#include "core/cases/table_sensitivity.h"

namespace oddscope {

TableSensitivity analyseOverTable(const Project& project, const TextTable& table, double error,
                                  const Control& control) {
    const CaseMapper mapper(project, table.layout);
    std::vector<Instance> cases;
    std::vector<std::size_t> rows;
    std::optional<Warning> firstProblem;
    for (int row = 0; row < table.rowCount(); ++row) {
        control.check();
        if (Case mapped = mapper.map(table.row(row)); mapped.instance) {
            cases.push_back(std::move(*mapped.instance));
            rows.push_back(row);
        } else if (!firstProblem && !mapped.problems.empty()) {
            firstProblem = mapped.problems.front().warning;
        }
    }
    TableSensitivity result{analyseOverCases(project.network, project.classifier, cases, error, control),
                            table.rowCount() - static_cast<int>(rows.size()), firstProblem, mapper.warnings()};
    for (EntryAtRisk& item : result.entries) {
        item.firstCase = rows[item.firstCase];
    }
    return result;
}

} // namespace oddscope
