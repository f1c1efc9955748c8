#pragma once

#include "ui/panels/sensitivity/study.h"

#include <QAbstractTableModel>

namespace oddscope::ui {

/// A study's entries. It sorts and filters by itself, since a proxy is too slow for a hundred thousand rows.
class EntryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, X0, Value, Down, Up, ColumnCount };
    /// The cell as a number, where it is one.
    static constexpr int numberRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Lists the entries of variables whose names hold `filter`.
    void setStudy(StudyPtr study, const QString& filter, bool withoutEffectToo);
    const EntrySensitivity& itemAt(int row) const { return *rows_[row]; }
    /// Not valid if the item is not listed.
    QModelIndex indexOf(const EntrySensitivity* item) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    /// A deviation without a limit is infinite.
    double numberOf(const EntrySensitivity& item, int column) const;
    QString textOf(const EntrySensitivity& item, int column) const;
    void sortRows();

    StudyPtr study_;
    std::vector<const EntrySensitivity*> rows_;
    int sortColumn_ = Value;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

} // namespace oddscope::ui
