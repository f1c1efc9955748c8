#pragma once

#include "core/cases/table_reasons.h"

namespace oddscope::ui {

using ResultsPtr = std::shared_ptr<const ClassifiedTable>;
using ReasonsPtr = std::shared_ptr<TableReasons>;

/// The table's own columns follow these.
enum CaseColumn {
    LineColumn,
    DecisionColumn,
    TruthColumn,
    PosteriorColumn,
    PositiveColumn,
    RobustnessColumn,
    ReasonColumn,
    FirstInputColumn
};

/// It runs in a job, so it must hold no references.
using RowFilter = std::function<bool(const ClassifiedTable::Row&)>;

bool isMistake(const ClassifiedTable::Row& row);

/// Which rows show, and in what order.
struct Arrangement {
    RowFilter filter; ///< empty lets all through
    int column = LineColumn;
    bool descending = false;
};

/// Rows with no value in the column come last either way, as do those still to be worked out. Equal robustness goes by
/// the posterior.
std::vector<int> arrangeRows(const TableReasons& reasons, const Arrangement& arrangement);

} // namespace oddscope::ui
