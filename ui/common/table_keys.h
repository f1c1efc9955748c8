#pragma once

class QAction;
class QString;
class QTableView;

namespace oddscope::ui {

/// What the mouse does to a table, for the keyboard. Both add an action to the table and to its context menu.

/// S does what a click on the current column's heading does.
void addSortAction(QTableView& table);
/// Enter triggers it.
QAction* addEnterAction(QTableView& table, const QString& text);

} // namespace oddscope::ui
