#include "ui/panels/sensitivity/entry_rows.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int padding = 8;

/// Fits only the rows in sight. Qt's own ResizeToContents measures them all, and there may be a hundred thousand.
class SectionFitter : public QObject {
public:
    explicit SectionFitter(QTableView& table) : QObject(&table), table_(table) {
        soon_.setSingleShot(true);
        soon_.callOnTimeout(this, [this] {
            fitColumns();
            fitRows();
        });
        const auto fitSoon = [this] { soon_.start(); };
        connect(table.model(), &QAbstractItemModel::modelReset, this, fitSoon);
        connect(table.model(), &QAbstractItemModel::rowsInserted, this, fitSoon);
        connect(table.horizontalHeader(), &QHeaderView::sectionResized, this, fitSoon);
        connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, fitSoon);
        // At once too, so that no row is painted at the wrong height.
        connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, &SectionFitter::fitRows);
        table.viewport()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
            soon_.start();
        }
        return false;
    }

private:
    /// QTableView makes its size hints protected.
    const QAbstractItemView& view() const { return table_; }

    /// Qt would keep a square for the sort arrow, which beside a heading of two lines takes room from the names.
    void fitColumns() {
        const QFontMetrics metrics = table_.fontMetrics();
        for (int column = 1; column < table_.model()->columnCount(); ++column) {
            const QString heading = table_.model()->headerData(column, Qt::Horizontal).toString();
            const int arrow = table_.isSortingEnabled() ? metrics.height() : 0;
            table_.setColumnWidth(
                column, std::max(view().sizeHintForColumn(column), metrics.size(0, heading).width() + arrow) + padding);
        }
    }

    void fitRows() {
        for (int row = std::max(table_.rowAt(0), 0);
             row < table_.model()->rowCount() && table_.rowViewportPosition(row) < table_.viewport()->height(); ++row) {
            table_.setRowHeight(row, view().sizeHintForRow(row) + padding);
        }
    }

    QTableView& table_;
    QTimer soon_;
};

} // namespace

void setUpEntryRows(QTableView& table) {
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setAlternatingRowColors(true);
    // A bar that came and went would change the width, with it the heights, and so the need for a bar.
    table.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    table.verticalHeader()->hide();
    QHeaderView& header = *table.horizontalHeader();
    header.setHighlightSections(false);
    header.setResizeContentsPrecision(50);
    header.setSectionResizeMode(QHeaderView::Fixed);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
    new SectionFitter(table); // the table owns it
}

} // namespace oddscope::ui
