#pragma once

#include "ui/common/sentences.h"
#include "ui/panels/cases/case_rows.h"

#include <QAbstractTableModel>
#include <QStringList>

namespace oddscope::ui {

/// Some rows of a classified table, in some order. Here a "row" is one of those, and a "case" one of the table's.
class CaseModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `reasons` may be null.
    void setCases(ReasonsPtr reasons, std::vector<int> cases);
    /// Tells the views that these rows may have got their reasons.
    void announceReasons(int firstRow, int lastRow);
    const ReasonsPtr& reasons() const { return reasons_; }
    const ResultsPtr& results() const { return results_; }
    const std::vector<int>& cases() const { return cases_; }

    const Case& inputAt(int row) const;
    /// In whole sentences: the reason for the row's decision, or what is wrong with it.
    QString describe(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const ClassifiedTable::Row& resultAt(int row) const { return results_->rows[cases_[row]]; }
    const Gist* gistAt(int row) const { return reasons_->of(cases_[row]); }
    QString text(int row, int column) const;
    QString robustnessText(const Gist& gist) const;
    QString reasonText(int row, const Gist& gist) const;
    QString positiveHeading() const;
    QString problemsAt(int row) const;
    bool isBad(int row, int column) const;
    bool isInReason(int row, int column) const;

    ReasonsPtr reasons_;
    ResultsPtr results_;
    std::vector<int> cases_;
    std::optional<Wording> wording_;
    QStringList decisionNames_;
    mutable std::optional<std::pair<int, Case>> lastInput_; ///< a view asks about one row many times running
};

} // namespace oddscope::ui
