#pragma once

#include <QTableWidget>

#include <functional>
#include <optional>

namespace oddscope::ui {

/// A read-only table of plain text, in which a cell may be a link that a click or Enter follows.
class LinkTable : public QTableWidget {
    Q_OBJECT

public:
    LinkTable(const char* name, const QString& accessibleName);

    /// Empties the table. `wideColumn` takes the room that is left; those in `numeric` are aligned to the right.
    void setColumns(const QStringList& headings, int wideColumn = 0, const QList<int>& numeric = {});
    /// Returns the row. Cells that `texts` does not reach are empty.
    int addRow(const QStringList& texts);
    void setLink(int row, int column, const QString& text, std::function<void()> action);
    /// Makes the table as high as its rows, up to `mostRows` of them.
    void fitHeight(int mostRows);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(int row, int column);
    void fitColumns();

    std::pair<int, int> place_{-1, -1}; ///< the keyboard's row and column, kept while the table is filled anew
    std::optional<int> mostRows_;       ///< of the last fitHeight()
    int wideColumn_ = 0;
    QList<int> numeric_;
    QMap<std::pair<int, int>, std::function<void()>> links_;
};

void styleAsLink(QTableWidgetItem& cell);

} // namespace oddscope::ui
