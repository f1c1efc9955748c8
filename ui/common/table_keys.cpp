#include "ui/common/table_keys.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QTableView>

#include <algorithm>

namespace oddscope::ui {
namespace {

class TableKeys {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::TableKeys)
};

QAction* addAction(QTableView& table, const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, &table);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    table.addAction(action);
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    return action;
}

} // namespace

void addSortAction(QTableView& table) {
    const QAction* sort = addAction(table, TableKeys::tr("Sort by This Column"), {Qt::Key_S});
    QObject::connect(sort, &QAction::triggered, &table, [&table] {
        QHeaderView& header = *table.horizontalHeader();
        const int column = std::max(0, table.currentIndex().column());
        const bool again = column == header.sortIndicatorSection() && header.sortIndicatorOrder() == Qt::AscendingOrder;
        header.setSortIndicator(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
}

QAction* addEnterAction(QTableView& table, const QString& text) {
    return addAction(table, text, {Qt::Key_Return, Qt::Key_Enter});
}

} // namespace oddscope::ui
