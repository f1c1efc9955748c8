#pragma once

#include "ui/jobs/job.h"
#include "ui/panels/cases/case_rows.h"

#include <QTableView>

namespace oddscope::ui {

class CaseModel;

/// The classified cases. It sorts and filters them in the background, and keeps the current case through that.
/// While it shows, it has their reasons worked out, those in view first.
class CaseList : public QTableView {
    Q_OBJECT

public:
    CaseList();

    /// Null empties the list at once.
    void setResults(const ReasonsPtr& results);
    void setFilter(RowFilter filter);
    const CaseModel& shown() const { return *model_; }
    std::optional<int> chosenRow() const;

signals:
    /// The user has moved to this row, or clicked it.
    void chosen(int row);
    void rearranged();
    /// More rows have their reasons. The share is 1 when the work has ended.
    void reasonsCame(double shareDone);
    void reasonsFailed(const oddscope::ui::JobFailure& failure);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    void showCases(const ReasonsPtr& reasons, std::vector<int> cases);
    void fitColumns();
    /// The first and the last; the last is less where there are none.
    std::pair<int, int> rowsInView() const;
    void preferRowsInView();
    void fillReasons();
    void showReasons(double shareDone);

    CaseModel* model_;
    ReasonsPtr results_; ///< may be ahead of the model's
    Arrangement arrangement_;
    bool startAtTop_ = false;
    Job job_;
    Job reasoning_;
};

} // namespace oddscope::ui
