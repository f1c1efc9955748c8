#pragma once

#include "ui/panels/cases/case_rows.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace oddscope::ui {

class LinkTable;

/// The confusion matrix of labelled cases, or else the number of cases with each decision. Hidden without results.
class ConfusionView : public QWidget {
    Q_OBJECT

public:
    ConfusionView();

    void setResults(const ResultsPtr& results);

signals:
    /// The user wants to see the cases behind a number.
    void filterChosen(const oddscope::ui::RowFilter& filter);

private:
    void fill();
    void fillMatrix(const std::vector<int>& decisions);
    void fillCounts();
    /// Asks for the room that shows a small matrix whole.
    void fitTable();
    QString nameOf(int decision) const;
    void setCount(int row, int column, std::int64_t count, const RowFilter& filter);

    ResultsPtr results_;
    QStringList names_;
    QLabel* heading_;
    LinkTable* table_;
    QLabel* hint_;
    QPushButton* mistakes_;
};

} // namespace oddscope::ui
