#include "ui/panels/table/table_editor.h"

#include "core/network/edit/rows.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/table/noisy_dialog.h"
#include "ui/panels/table/probability_model.h"
#include "ui/panels/table/probability_table.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QVBoxLayout>

namespace oddscope::ui {

TableEditor::TableEditor(Document& document)
    : document_(document), model_(new ProbabilityModel(document, this)), table_(new ProbabilityTable(*model_)),
      title_(headingLabel()), menu_(new QMenu(tr("Ta&ble"), this)) {
    title_->setObjectName("tableTitle");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(makeTools());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 6);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(table_, 1);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableEditor::updateTools);
    connect(table_, &ProbabilityTable::entryChosen, this, [this](const TableEntry& entry) {
        if (!following_) {
            document_.pointing().selectEntry(entry);
        }
    });
}

QAction* TableEditor::makeAction(const char* name, const QString& text, const QKeySequence& keys,
                                 const std::function<void(ProbabilityTable*)>& act) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(action);
    menu_->addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        table_->setFocus(); // which keeps what is being typed
        if (model_->variable() >= 0) {
            act(table_);
        }
    });
    return action;
}

QToolBar* TableEditor::makeTools() {
    using Table = ProbabilityTable;
    needSelection_ << makeAction("copyEntries", tr("&Copy"), QKeySequence::Copy, &Table::copy);
    makeAction("copyTable", tr("Copy the Table with &Headings"), {}, &Table::copyWithHeadings);
    makeAction("pasteEntries", tr("&Paste"), QKeySequence::Paste, &Table::paste);
    needSelection_ << makeAction("clearEntries", tr("Set to &Zero"), Qt::Key_Delete, &Table::clearEntries);
    QAction* complement = makeAction("complement", tr("Co&mplement"), Qt::Key_Equal, &Table::complementEntries);
    complement->setToolTip(tr("Set the selected entry to what the rest of its row leaves of 1 (=)"));
    QAction* normalise = makeAction("normalise", tr("&Normalise"), Qt::Key_N, &Table::normaliseRows);
    normalise->setToolTip(tr("Scale the selected rows so that they sum to 1 (N)"));
    needSelection_ << complement << normalise;
    normaliseAll_ =
        makeAction("normaliseAll", tr("Normalise &All"), QKeyCombination(Qt::SHIFT, Qt::Key_N), &Table::normaliseAll);
    normaliseAll_->setToolTip(tr("Scale every marked row so that it sums to 1 (Shift+N)"));
    showUnbalanced_ = makeAction("showUnbalanced", tr("&Go to the Next Marked Row"), Qt::Key_G, &Table::showUnbalanced);
    showUnbalanced_->setToolTip(tr("Go to the next row that does not sum to 1 (G)"));
    fillIn_ = makeAction("fillFromCauses", tr("&Fill In from Causes…"), {}, [this](Table*) { fillInFromCauses(); });
    fillIn_->setToolTip(tr("Type one number for each cause, and get the whole table (noisy-OR or noisy-MAX)"));

    auto* tools = named(new QToolBar, "tableTools", tr("Table tools"));
    tools->addActions({showUnbalanced_, normaliseAll_, fillIn_, normalise, complement});
    return tools;
}

void TableEditor::fillInFromCauses() {
    if (const auto table = askNoisyTable(this, document_, model_->variable())) {
        model_->edit(tr("Fill In from Causes"), [&](Variable& variable) {
            if (variable.table.size() == table->size()) { // the file may have been read again meanwhile
                variable.table = *table;
            }
        });
    }
}

void TableEditor::showVariable(int variable) {
    const QScopedValueRollback following(following_, true);
    model_->show(variable);
    menuAction()->setEnabled(variable >= 0);
    if (variable < 0) {
        return;
    }
    QStringList parents;
    for (const int parent : model_->shown().parents) {
        parents << document_.displayNames()[parent];
    }
    title_->setText("P(" + document_.displayNames()[variable] + (parents.isEmpty() ? "" : " | ") + parents.join(", ") +
                    ")");
    title_->setToolTip(plainToolTip(title_->text()));

    const int unbalanced = static_cast<int>(unbalancedRows(model_->shown()).size());
    showUnbalanced_->setIconText("⚠ " + tr("%n row(s) not summing to 1", nullptr, unbalanced));
    showUnbalanced_->setVisible(unbalanced > 0);
    normaliseAll_->setVisible(unbalanced > 0);
    fillIn_->setVisible(parents.size() > 1 && model_->stateCount() > 1);
    if (const auto entry = document_.pointing().selection().entry; entry && entry->variable == variable) {
        table_->showEntry(*entry);
    }
    updateTools();
}

QAction* TableEditor::menuAction() const {
    return menu_->menuAction();
}

void TableEditor::applyTheme() {
    table_->fitSections();
}

void TableEditor::updateTools() {
    for (QAction* action : needSelection_) {
        action->setEnabled(!table_->selectionModel()->selection().isEmpty());
    }
}

} // namespace oddscope::ui
