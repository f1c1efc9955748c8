#include "ui/panels/sensitivity/entry_model.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QCollator>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::ui {
namespace {

/// For each name, its place in the user's alphabet.
std::vector<double> ranksOf(const QStringList& names) {
    QCollator collator;
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return collator(names[a], names[b]); });
    std::vector<double> ranks(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        ranks[order[place]] = static_cast<double>(place);
    }
    return ranks;
}

} // namespace

void EntryModel::setStudy(StudyPtr study, const QString& filter, bool withoutEffectToo) {
    beginResetModel();
    study_ = std::move(study);
    std::vector<bool> matches;
    for (const QString& name : toQt(study_->names)) {
        matches.push_back(name.contains(filter.trimmed(), Qt::CaseInsensitive));
    }
    rows_.clear();
    for (const EntrySensitivity& item : study_->analysis.entries) {
        if (matches[item.entry.variable] && (withoutEffectToo || item.derivative != 0)) {
            rows_.push_back(&item);
        }
    }
    sortRows();
    endResetModel();
}

QModelIndex EntryModel::indexOf(const EntrySensitivity* item) const {
    return index(static_cast<int>(std::ranges::find(rows_, item) - rows_.begin()), 0);
}

int EntryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EntryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

double EntryModel::numberOf(const EntrySensitivity& item, int column) const {
    if (column == X0 || column == Value) {
        return column == X0 ? item.x0 : item.value();
    }
    const AdmissibleDeviation deviation = study_->decision.deviationOf(study_->network(), item.entry);
    const std::optional<Crossing>& side = column == Down ? deviation.down : deviation.up;
    return side ? std::abs(side->limit - item.x0) : HUGE_VAL;
}

QString EntryModel::textOf(const EntrySensitivity& item, int column) const {
    switch (column) {
    case Name:
        return study_->nameOf(item.entry);
    case X0:
        return entryNumber(item.x0);
    case Value:
        return markedValue(item);
    default:
        return std::isinf(numberOf(item, column)) ? tr("freely") : localNumber(numberOf(item, column), 3);
    }
}

QVariant EntryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const EntrySensitivity& item = itemAt(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole || (role == numberRole && column == Name)) {
        return textOf(item, column);
    }
    if (role == numberRole) {
        return numberOf(item, column);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(study_->nameOf(item.entry));
    }
    if (role == Qt::TextAlignmentRole && column != Name) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::BackgroundRole && column == Value && item.isHigh()) {
        return theme().tint(theme().warning);
    }
    return {};
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        // Headings of two lines leave more room for the entries' names.
        return QStringList{tr("Entry"), tr("Now (x₀)"), tr("Sensitivity"), tr("May fall"), tr("May rise")}
            .value(section)
            .replace(u' ', u'\n');
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return QStringList{tr("A number in one of the network’s tables"), tr("The entry as it is now"),
                           tr("The sensitivity value: how fast the posterior follows the entry"),
                           tr("How far the entry may fall before the decision changes"),
                           tr("How far the entry may rise before the decision changes")}
            .value(section);
    }
    return {};
}

void EntryModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    sortRows();
    endResetModel();
}

void EntryModel::sortRows() {
    if (rows_.empty()) {
        return;
    }
    const std::vector<double> ranks = sortColumn_ == Name ? ranksOf(toQt(study_->names)) : std::vector<double>();
    const double sign = sortOrder_ == Qt::AscendingOrder ? 1 : -1;
    // Equal rows keep the study's order, which is that of their addresses.
    std::vector<std::pair<double, const EntrySensitivity*>> keyed;
    for (const EntrySensitivity* item : rows_) {
        keyed.emplace_back(sign * (sortColumn_ == Name ? ranks[item->entry.variable] : numberOf(*item, sortColumn_)),
                           item);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, rows_.begin(), [](const auto& pair) { return pair.second; });
}

} // namespace oddscope::ui
