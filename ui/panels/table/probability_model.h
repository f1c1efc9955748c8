#pragma once

#include "core/network/project.h"
#include "ui/document/compilation.h"

#include <QAbstractTableModel>

#include <functional>

namespace oddscope::ui {

class Document;

/// One variable's table: a column for each parent, then one for each state, then the row's sum.
class ProbabilityModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum DataRole {
        EntryRole = Qt::UserRole, ///< the number, in the columns of the states
        UnbalancedRole,           ///< whether the row fails to sum to 1
        RepeatedRole              ///< whether a parent's state is that of the row above
    };

    explicit ProbabilityModel(Document& document, QObject* parent = nullptr);

    /// Catches up with the Document. `variable` may be -1 for none.
    void show(int variable);
    int variable() const { return variable_; }
    const Variable& shown() const { return project_->network[variable_]; }
    int firstStateColumn() const { return variable_ < 0 ? 0 : static_cast<int>(shown().parents.size()); }
    int stateCount() const { return variable_ < 0 ? 0 : shown().stateCount(); }

    std::span<const std::string> parentStates(int column) const {
        return project_->network[shown().parents[column]].states;
    }

    /// Changes the shown variable's numbers as one undoable step; false if that was refused.
    bool edit(const QString& text, const std::function<void(Variable&)>& mutate);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// Whether `variable` of the Document has the same rows and columns as the shown one.
    bool hasSameShape(int variable) const;
    QVariant parentData(const QModelIndex& index, int role) const;
    QVariant entryData(const QModelIndex& index, int role) const;
    QVariant sumData(const QModelIndex& index, int role) const;

    Document& document_;
    ProjectPtr project_;
    QStringList parentNames_;
    int variable_ = -1;
};

/// All the digits that it takes to read the same number back, with the user's decimal sign.
QString exactText(double value);

} // namespace oddscope::ui
