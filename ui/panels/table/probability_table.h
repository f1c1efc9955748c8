#pragma once

#include "core/network/network.h"

#include <QTableView>

namespace oddscope::ui {

class ProbabilityModel;

/// A ProbabilityModel with the keys and the clipboard of a spreadsheet.
class ProbabilityTable : public QTableView {
    Q_OBJECT

public:
    explicit ProbabilityTable(ProbabilityModel& model, QWidget* parent = nullptr);

    /// These act on the selected cells.
    void copy();
    void paste();
    void clearEntries();
    void normaliseRows();
    void complementEntries();

    void copyWithHeadings();
    void normaliseAll();
    /// Goes to the next row that does not sum to 1.
    void showUnbalanced();
    void showEntry(const TableEntry& entry);
    /// Fits the rows and columns to the font and to the names.
    void fitSections();

signals:
    /// The user has moved to another cell.
    void entryChosen(const oddscope::TableEntry& entry);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    /// The selection, with states for x and rows for y.
    QRect selectedBlock() const;
    QModelIndex cell(int row, int state) const;
    void leaveEditor(QWidget* editor, int key);
    void moveOn(int key);

    ProbabilityModel& model_;
    int tabbedFrom_ = -1; ///< the column that Enter returns to after a run of Tabs
};

} // namespace oddscope::ui
