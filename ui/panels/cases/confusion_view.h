#pragma once

#include "ui/panels/cases/case_rows.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace oddscope::ui {

class Banner;
class LinkTable;

/// The confusion matrix of labelled cases with the scores that follow from it, or else the number of cases with each
/// decision. Hidden without results.
class ConfusionView : public QWidget {
    Q_OBJECT

public:
    ConfusionView();

    void setResults(const ResultsPtr& results);

signals:
    /// The user wants to see the cases behind a number.
    void filterChosen(const oddscope::ui::RowFilter& filter);
    /// The size that shows the whole table, whenever that has another number of rows or columns.
    void roomWanted(QSize size);

private:
    void fill();
    void fillMatrix(const std::map<int, ClassScore>& scores);
    void fillClassScores(const std::map<int, ClassScore>& scores);
    void fillCounts();
    /// Fills the row's last two cells.
    void setShares(int row, const ClassScore& score);
    void showScores(const std::map<int, ClassScore>& scores);
    QString scoresOfEachClassVariable() const;
    /// Insists on the room that shows a small matrix whole, and asks for that of a large one.
    void fitTable();
    QString nameOf(int decision) const;
    void setCount(int row, int column, std::int64_t count, const RowFilter& filter);

    ResultsPtr results_;
    QStringList names_;
    QSize shape_; ///< the table's columns and rows at the last roomWanted()
    QLabel* heading_;
    Banner* warning_;
    QLabel* scores_;
    LinkTable* table_;
    QLabel* hint_;
    QPushButton* mistakes_;
};

} // namespace oddscope::ui
