#include "ui/panels/sensitivity/entry_table.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/table_keys.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/sensitivity/entry_model.h"
#include "ui/panels/sensitivity/entry_rows.h"
#include "ui/plots/plot_numbers.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>

#include <algorithm>

namespace oddscope::ui {

EntryTable::EntryTable(StudySource& source)
    : StudyView(source, "sensitivityEntries", tr("The most sensitive entries"), Change::Selection),
      model_(new EntryModel(this)),
      table_(named(new QTableView, "sensitivityTable", tr("Entries and their sensitivity values"))),
      filter_(named(new QLineEdit, "sensitivityFilter", tr("Find a variable"))),
      showAll_(
          named(new QCheckBox(tr("Entries with no effect")), "sensitivityShowAll", tr("Show entries with no effect"))),
      summary_(hintLabel()) {
    table_->setModel(model_);
    setUpEntryRows(*table_);
    addSortAction(*table_);
    table_->horizontalHeader()->setSortIndicator(EntryModel::Value, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    filter_->setPlaceholderText(tr("Find a variable"));
    filter_->setClearButtonEnabled(true);

    auto* tools = new QHBoxLayout;
    tools->addWidget(filter_, 1);
    tools->addWidget(showAll_);
    column().addLayout(tools);
    column().addWidget(table_, 1);
    column().addWidget(summary_);

    auto* exportAction = new QAction(tr("Sensitivity Table…"), this);
    exportAction->setObjectName("exportSensitivityTable");
    addMenuAction(Menu::Export, exportAction);
    connect(exportAction, &QAction::triggered, this, &EntryTable::exportTable);
    connect(filter_, &QLineEdit::textChanged, this, &EntryTable::list);
    connect(showAll_, &QCheckBox::toggled, this, &EntryTable::list);
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] {
        followSelection();
        table_->scrollToTop();
    });
    const auto select = [this](const QModelIndex& cell) {
        if (!following_ && cell.isValid()) {
            document().pointing().selectEntry(model_->itemAt(cell.row()).entry);
        }
    };
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [select](const QItemSelection& rows) { select(rows.indexes().value(0)); });
    // With nothing selected, the most sensitive entry's row is marked already.
    connect(table_, &QTableView::clicked, this, select);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { column_ = cell.isValid() ? cell.column() : column_; });
}

void EntryTable::showStudy(bool renewed, Changes changes) {
    if (renewed || changes.testFlag(Change::Theme)) {
        list();
    } else {
        followSelection();
    }
}

void EntryTable::list() {
    if (!study()) {
        return;
    }
    model_->setStudy(study(), filter_->text(), showAll_->isChecked());
    const auto effective = study()->analysis.effective();
    const auto high = std::ranges::count_if(effective, &EntrySensitivity::isHigh);
    summary_->setText(
        effective.empty()
            ? tr("No single entry has an effect. Choose another target or other evidence.")
            : tr("Entries with an effect: %L1 of %L2.").arg(effective.size()).arg(study()->analysis.entries.size()) +
                  u' ' +
                  (high == 0 ? tr("None magnifies a small error.")
                             : tr("Those marked ⚑ magnify a small error: %L1.").arg(high)));
    followSelection();
}

void EntryTable::followSelection() {
    const QScopedValueRollback guard(following_, true);
    const QModelIndex index = study() ? model_->indexOf(currentItem()).siblingAtColumn(column_) : QModelIndex();
    table_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void EntryTable::exportTable() {
    refreshNow();
    if (!study() || !upToDate()) {
        document().navigation().announce(tr("There is no sensitivity table to export yet."));
        return;
    }
    PlotNumbers numbers;
    for (int column = 0; column < EntryModel::ColumnCount; ++column) {
        numbers.header.append(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified());
    }
    numbers.header.append(tr("Slope"));
    for (int row = 0; row < model_->rowCount(); ++row) {
        QVariantList& cells = numbers.rows.emplace_back();
        for (int column = 0; column < EntryModel::ColumnCount; ++column) {
            cells.append(model_->index(row, column).data(EntryModel::numberRole));
        }
        cells.append(model_->itemAt(row).derivative);
    }
    const QString path = askSavePath(this, tr("Export Sensitivity Table"), document().title() + "-sensitivity",
                                     {{tr("CSV table"), {QStringLiteral("csv")}}});
    if (!path.isEmpty()) {
        writeExport(this, path, toCsv(numbers));
    }
}

} // namespace oddscope::ui
