#include "ui/panels/table/probability_model.h"

#include "core/base/message.h"
#include "core/network/edit/cells.h"
#include "core/network/edit/rows.h"
#include "ui/common/text.h"
#include "ui/document/document.h"

#include <QFont>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr int entryDigits = 6;
/// Enough to tell from 1 any sum that is not taken for 1.
constexpr int closeSumDigits = 11;

} // namespace

QString exactText(double value) {
    // Spreadsheets read only these two signs, and only Western digits.
    return toQt(formatNumber(value)).replace('.', QLocale().decimalPoint() == "," ? ',' : '.');
}

ProbabilityModel::ProbabilityModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

bool ProbabilityModel::hasSameShape(int variable) const {
    const Network& network = document_.network();
    if (variable_ < 0 || variable != variable_ || variable >= network.size()) {
        return false;
    }
    const auto sameStates = [&](int other) { return network[other].states == project_->network[other].states; };
    return network[variable].name == shown().name && network[variable].parents == shown().parents &&
           sameStates(variable) && std::ranges::all_of(shown().parents, sameStates);
}

void ProbabilityModel::show(int variable) {
    const bool sameShape = hasSameShape(variable);
    const bool sameNumbers = sameShape && document_.network()[variable].table == shown().table;
    if (!sameShape) {
        beginResetModel();
    }
    project_ = document_.project();
    variable_ = variable;
    parentNames_.clear();
    for (int column = 0; column < firstStateColumn(); ++column) {
        parentNames_ << document_.displayNames()[shown().parents[column]];
    }
    if (!sameShape) {
        endResetModel();
        return;
    }
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    if (!sameNumbers) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

bool ProbabilityModel::edit(const QString& text, const std::function<void(Variable&)>& mutate) {
    if (!hasSameShape(variable_) ||
        !document_.edit(text, [&](Project& project) { mutate(project.network[variable_]); })) {
        return false;
    }
    show(variable_);
    return true;
}

int ProbabilityModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || variable_ < 0 ? 0 : static_cast<int>(shown().rowCount());
}

int ProbabilityModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || variable_ < 0 ? 0 : firstStateColumn() + stateCount() + 1;
}

Qt::ItemFlags ProbabilityModel::flags(const QModelIndex& index) const {
    // The keys skip cells that are not enabled, and so move among the entries only.
    const int state = index.column() - firstStateColumn();
    return state >= 0 && state < stateCount() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                                              : Qt::NoItemFlags;
}

QVariant ProbabilityModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == UnbalancedRole) {
        return !isDistribution(shown().row(index.row()));
    }
    const int state = index.column() - firstStateColumn();
    return state < 0 ? parentData(index, role) : state < stateCount() ? entryData(index, role) : sumData(index, role);
}

QVariant ProbabilityModel::parentData(const QModelIndex& index, int role) const {
    const auto stateIn = [&](int row) { return jointStates(project_->network, shown().parents, row)[index.column()]; };
    const Variable& parent = project_->network[shown().parents[index.column()]];
    switch (role) {
    case Qt::DisplayRole:
        return toQt(parent.states[stateIn(index.row())]);
    case Qt::ToolTipRole:
        return plainToolTip(parentNames_[index.column()] + " = " + toQt(parent.states[stateIn(index.row())]));
    case RepeatedRole:
        return index.row() > 0 && stateIn(index.row()) == stateIn(index.row() - 1);
    default:
        return {};
    }
}

QVariant ProbabilityModel::entryData(const QModelIndex& index, int role) const {
    const double entry = shown().row(index.row())[index.column() - firstStateColumn()];
    switch (role) {
    case Qt::DisplayRole:
        return localNumber(entry, entryDigits);
    case Qt::EditRole:
        return exactText(entry);
    case EntryRole:
        return entry;
    default:
        return {};
    }
}

QVariant ProbabilityModel::sumData(const QModelIndex& index, int role) const {
    const std::span<const double> row = shown().row(index.row());
    if (role == Qt::DisplayRole) {
        const double sum = rowSum(row);
        return isDistribution(row) ? localNumber(1)
                                   : "⚠ " + localNumber(sum, std::abs(sum - 1) < 1e-5 ? closeSumDigits : entryDigits);
    }
    return role == Qt::ToolTipRole && !isDistribution(row) ? tr("This row does not sum to 1.") : QVariant();
}

QVariant ProbabilityModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    const int state = section - firstStateColumn();
    const bool isState = state >= 0 && state < stateCount();
    const QString title = state < 0 ? parentNames_[section] : isState ? toQt(shown().states[state]) : tr("Sum");
    if (role == Qt::FontRole && isState) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(title);
    }
    return role == Qt::DisplayRole ? title : QVariant();
}

bool ProbabilityModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    return edit(tr("Change Table Entry"), [&](Variable& variable) {
        variable.row(index.row())[index.column() - firstStateColumn()] = parseEntry(toStd(value.toString()));
    });
}

} // namespace oddscope::ui
