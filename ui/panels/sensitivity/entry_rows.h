#pragma once

class QTableView;

namespace oddscope::ui {

/// Sets up a table whose first column names entries. That column takes the room that is left, and each row is as high
/// as its name needs. The table must have its model.
void setUpEntryRows(QTableView& table);

} // namespace oddscope::ui
