#include "ui/common/link_table.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace oddscope::ui {

LinkTable::LinkTable(const char* name, const QString& accessibleName) {
    identify(this, name, accessibleName);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setMouseTracking(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    connect(this, &QTableWidget::cellClicked, this, &LinkTable::follow);
    connect(this, &QTableWidget::cellEntered, this, [this](int row, int column) {
        viewport()->setCursor(links_.contains({row, column}) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void LinkTable::setColumns(const QStringList& headings, int wideColumn, const QList<int>& numeric) {
    links_.clear();
    place_ = {currentRow(), currentColumn()};
    setRowCount(0);
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    wideColumn_ = wideColumn;
    numeric_ = numeric;
    for (int column = 0; column < columnCount(); ++column) {
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                       (numeric.contains(column) ? Qt::AlignRight : Qt::AlignLeft));
    }
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    // The rows are there by then.
    QMetaObject::invokeMethod(this, &LinkTable::fitColumns, Qt::QueuedConnection);
}

int LinkTable::addRow(const QStringList& texts) {
    const int row = rowCount();
    insertRow(row);
    for (int column = 0; column < columnCount(); ++column) {
        auto* cell = new QTableWidgetItem(texts.value(column));
        cell->setTextAlignment(Qt::Alignment::fromInt(horizontalHeaderItem(column)->textAlignment()));
        if (!numeric_.contains(column) && !cell->text().isEmpty()) {
            cell->setToolTip(plainToolTip(cell->text()));
        }
        setItem(row, column, cell);
    }
    if (row == place_.first) {
        setCurrentCell(row, std::min(place_.second, columnCount() - 1));
    }
    return row;
}

void LinkTable::setLink(int row, int column, const QString& text, std::function<void()> action) {
    item(row, column)->setText(text);
    styleAsLink(*item(row, column));
    links_[{row, column}] = std::move(action);
}

void LinkTable::fitHeight(int mostRows) {
    if (!std::exchange(mostRows_, mostRows)) { // a scroll bar that comes later must not cover the last row
        connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this] { fitHeight(*mostRows_); });
    }
    const bool scrolls = horizontalScrollBar()->maximum() > 0 && horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff;
    const int height = horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
                       (scrolls ? horizontalScrollBar()->sizeHint().height() : 0);
    const int rowHeight = verticalHeader()->defaultSectionSize();
    setMinimumHeight(height + std::min({rowCount(), mostRows, 2}) * rowHeight);
    setMaximumHeight(height + std::min(rowCount(), mostRows) * rowHeight);
}

void LinkTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space) {
        QTableWidget::keyPressEvent(event);
        return;
    }
    // The nearest link of the row, from the current cell on.
    for (int step = 0; step < columnCount(); ++step) {
        if (const int column = (currentColumn() + step) % columnCount(); links_.contains({currentRow(), column})) {
            follow(currentRow(), column);
            return;
        }
    }
}

void LinkTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitColumns();
}

void LinkTable::follow(int row, int column) {
    // A copy, since the action may fill the table anew.
    if (const std::function<void()> action = links_.value({row, column})) {
        action();
    }
}

void LinkTable::fitColumns() {
    const int least = 7 * fontMetrics().height();
    int spare = viewport()->width();
    for (int column = 0; column < columnCount(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column) + fontMetrics().height() / 2,
                                    horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted, column == wideColumn_ ? least : 3 * least / 2));
        spare -= columnWidth(column);
    }
    if (wideColumn_ < columnCount()) {
        setColumnWidth(wideColumn_, columnWidth(wideColumn_) + std::max(spare, 0));
    }
}

void styleAsLink(QTableWidgetItem& cell) {
    QFont underlined;
    underlined.setUnderline(true);
    cell.setFont(underlined);
    cell.setForeground(theme().accent);
}

} // namespace oddscope::ui
