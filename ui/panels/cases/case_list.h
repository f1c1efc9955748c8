#pragma once

#include "ui/jobs/job.h"
#include "ui/panels/cases/case_rows.h"

#include <QTableView>

namespace oddscope::ui {

class CaseModel;

/// The classified cases. It sorts and filters them in the background, and keeps the current case through that.
class CaseList : public QTableView {
    Q_OBJECT

public:
    CaseList();

    /// Null empties the list at once.
    void setResults(const ResultsPtr& results);
    void setFilter(RowFilter filter);
    const CaseModel& shown() const { return *model_; }
    std::optional<int> chosenRow() const;

signals:
    /// The user has moved to this row, or clicked it.
    void chosen(int row);
    void rearranged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void showCases(const ResultsPtr& results, std::vector<int> cases);
    void fitColumns();

    CaseModel* model_;
    ResultsPtr results_; ///< may be ahead of the model's
    Arrangement arrangement_;
    bool startAtTop_ = false;
    Job job_;
};

} // namespace oddscope::ui
