#pragma once

#include <QTreeWidget>

#include <vector>

namespace oddscope {
struct ColumnPlan;
struct Dataset;
} // namespace oddscope

namespace oddscope::ui {

/// A line for each column of a table: its first values, and what learning makes of it.
class ColumnPreview : public QTreeWidget {
    Q_OBJECT

public:
    ColumnPreview();

    void showColumns(const Dataset& dataset);
    void showPlans(const std::vector<ColumnPlan>& plans);
    QList<int> selectedColumns() const;

signals:
    /// The user has ticked a column, or taken its tick away.
    void wanted(int column, bool use);
};

} // namespace oddscope::ui
