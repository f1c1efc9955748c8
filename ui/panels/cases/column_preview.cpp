#include "ui/panels/cases/column_preview.h"

#include "core/learn/columns.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>

#include <algorithm>

namespace oddscope::ui {
namespace {

enum Section { Name, Values, Missing, Use, States };

QString useText(ColumnUse use) {
    switch (use) {
    case ColumnUse::Class:
        return ColumnPreview::tr("class");
    case ColumnUse::Feature:
        return ColumnPreview::tr("feature");
    default:
        return ColumnPreview::tr("left out: %1").arg(translated(whyLeftOut(use)));
    }
}

void setText(QTreeWidgetItem& item, Section section, const QString& text) {
    item.setText(section, text.simplified());
    item.setToolTip(section, plainToolTip(text));
}

} // namespace

ColumnPreview::ColumnPreview() {
    identify(this, "learnColumns", tr("Columns of the table"));
    setHeaderLabels({tr("Column"), tr("First Values"), tr("Missing"), tr("Use"), tr("States")});
    headerItem()->setTextAlignment(Missing, Qt::AlignCenter);
    setSelectionMode(ExtendedSelection);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        emit wanted(indexOfTopLevelItem(item), item->checkState(Name) == Qt::Checked);
    });
}

void ColumnPreview::showColumns(const Dataset& dataset) {
    constexpr int shownRows = 6;
    clear();
    QList<QTreeWidgetItem*> items;
    for (const DataColumn& column : dataset.columns) {
        QStringList values;
        for (const int cell : std::span(column.cells).first(std::min(shownRows, dataset.rowCount()))) {
            values << (cell == unobserved ? QStringLiteral("?") : toQt(column.values[cell]));
        }
        items << new QTreeWidgetItem;
        setText(*items.last(), Name, toQt(column.name));
        setText(*items.last(), Values, values.join(u"; "));
        items.last()->setSizeHint(Missing, {0, fontMetrics().height() + 6});
        items.last()->setTextAlignment(Missing, Qt::AlignCenter);
    }
    addTopLevelItems(items);
}

QList<int> ColumnPreview::selectedColumns() const {
    QList<int> columns;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        columns << index.row();
    }
    return columns;
}

void ColumnPreview::showPlans(const std::vector<ColumnPlan>& plans) {
    const QSignalBlocker quiet(this);
    for (int column = 0; column < topLevelItemCount(); ++column) {
        const ColumnPlan& plan = plans[column];
        QTreeWidgetItem& item = *topLevelItem(column);
        Qt::ItemFlags flags = item.flags();
        item.setFlags(flags.setFlag(Qt::ItemIsUserCheckable, plan.use != ColumnUse::Class && !plan.states.empty()));
        item.setCheckState(Name, plan.inNetwork() || plan.use == ColumnUse::Needless ? Qt::Checked : Qt::Unchecked);
        setText(item, Missing, plan.missing > 0 ? QLocale().toString(qulonglong{plan.missing}) : QString());
        setText(item, Use, useText(plan.use));
        setText(item, States, plan.inNetwork() ? toQt(plan.states).join(u"; ") : QString());
        QFont weight;
        weight.setBold(plan.use == ColumnUse::Class);
        for (int section = 0; section < columnCount(); ++section) {
            item.setFont(section, weight);
            item.setForeground(section, plan.inNetwork() && section != Values ? theme().text : theme().mutedText);
        }
    }
    const int em = fontMetrics().height();
    for (const auto& [section, mostEms] : {std::pair{Name, 24}, {Values, 11}, {Missing, 6}, {Use, 14}}) {
        const int needed = std::max(sizeHintForColumn(section), header()->sectionSizeHint(section)) + em;
        setColumnWidth(section, std::min(needed, mostEms * em));
    }
}

} // namespace oddscope::ui
