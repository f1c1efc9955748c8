#include "ui/panels/sensitivity/tuning_view.h"

#include "core/sensitivity/entry.h"
#include "ui/common/link_table.h"
#include "ui/common/table_keys.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/sensitivity/entry_rows.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTableWidget>

#include <algorithm>

namespace oddscope::ui {
namespace {

enum Kind { AnotherDecision, AtLeast, AtMost };
enum Column { Name, Move, LogOdds, Apply, ColumnCount };
constexpr std::size_t mostSuggestions = 40;

} // namespace

TuningView::TuningView(StudySource& source)
    : StudyView(source, "sensitivityTuning", tr("Changes that reach a goal (tuning)"), {}),
      kind_(named(new QComboBox, "tuningGoal", tr("Goal"))),
      level_(named(new QDoubleSpinBox, "tuningLevel", tr("Posterior to reach"))),
      table_(named(new QTableWidget(0, ColumnCount), "tuningTable", tr("Changes that reach the goal"))),
      summary_(named(hintLabel(), "tuningSummary", {})) {
    kind_->addItems({tr("Change the decision"), tr("Make the posterior at least"), tr("Make the posterior at most")});
    level_->setRange(0, 1);
    level_->setDecimals(4);
    level_->setSingleStep(0.05);
    level_->setValue(0.9);
    setUpEntryRows(*table_);
    table_->setHorizontalHeaderLabels({tr("Entry"), tr("Change"), tr("Size\n(log-odds)"), {}});
    table_->horizontalHeaderItem(LogOdds)->setToolTip(tr("The size of the change in the entry’s log-odds"));

    auto* tools = new QHBoxLayout;
    tools->addWidget(kind_, 1);
    tools->addWidget(level_);
    column().addLayout(tools);
    column().addWidget(table_, 1);
    column().addWidget(summary_);

    connect(kind_, &QComboBox::currentIndexChanged, this, &TuningView::search);
    connect(level_, &QDoubleSpinBox::valueChanged, this, &TuningView::search);
    connect(table_, &QTableWidget::itemSelectionChanged, this, [this] {
        if (const auto chosen = table_->selectedItems(); !chosen.isEmpty()) {
            preview(chosen.first()->row());
        }
    });
    connect(table_, &QTableWidget::cellClicked, this,
            [this](int row, int column) { column == Apply ? apply(row) : preview(row); });
    connect(addEnterAction(*table_, tr("Apply")), &QAction::triggered, this, [this] { apply(table_->currentRow()); });
}

std::optional<Goal> TuningView::goal() const {
    return kind_->currentIndex() == AnotherDecision
               ? std::nullopt
               : std::optional(Goal{level_->value(), kind_->currentIndex() == AtLeast});
}

void TuningView::showStudy(bool renewed, Changes changes) {
    if (renewed || changes.testFlag(Change::Theme)) {
        search();
    }
}

void TuningView::search() {
    level_->setVisible(goal().has_value());
    if (!study()) {
        return;
    }
    job_.start(
        [study = study(), goal = goal()](const Control&) {
            std::vector<Tuning> tunings = goal ? tunePosterior(study->network(), study->analysis, *goal)
                                               : tuneDecision(study->network(), study->decision);
            if (study->withoutCertain) {
                leaveOutCertain(study->network(), tunings);
            }
            return tunings;
        },
        [this, searched = study()](std::vector<Tuning> tunings) {
            if (searched == study()) {
                list(std::move(tunings));
            }
        });
}

void TuningView::list(std::vector<Tuning> tunings) {
    const auto found = static_cast<qsizetype>(tunings.size());
    tunings.resize(std::min(tunings.size(), mostSuggestions));
    const QSignalBlocker blocker(table_);
    table_->setRowCount(0);
    tunings_ = std::move(tunings);
    table_->setRowCount(static_cast<int>(tunings_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Tuning& tuning = tunings_[row];
        const QString name = study()->nameOf(tuning.entry);
        QString move = entryNumber(tuning.x0) + QStringLiteral(" → ") + entryNumber(tuning.crossing.x);
        QString toolTip = name;
        if (const int decision = tuning.crossing.decision; decision != impossible) {
            const QString outcome = classSymbol(decision) + ' ' + study()->decisionNames[decision];
            move += '\n' + fontMetrics().elidedText(outcome, Qt::ElideRight, fontMetrics().averageCharWidth() * 20);
            toolTip += '\n' + tr("The decision becomes %1.").arg(outcome);
        }
        const QStringList cells{name, move, localNumber(tuning.logOddsChange, 3), tr("Apply")};
        for (int column = Name; column < ColumnCount; ++column) {
            table_->setItem(row, column, new QTableWidgetItem(cells[column]));
            table_->item(row, column)->setToolTip(plainToolTip(toolTip));
        }
        table_->item(row, LogOdds)->setTextAlignment(Qt::AlignCenter);
        styleAsLink(*table_->item(row, Apply));
    }

    if (found > 0) {
        summary_->setText(tr("Single changes that reach the goal, smallest first: %1 of %2. Select one to preview it.")
                              .arg(locale().toString(table_->rowCount()), locale().toString(found)));
    } else if (goal() && goal()->metBy(study()->analysis.posterior)) {
        summary_->setText(tr("The posterior meets this goal already."));
    } else {
        summary_->setText(tr("No change of a single entry reaches this goal."));
    }
}

bool TuningView::listIsCurrent() const {
    return study() && upToDate() && !job_.running();
}

void TuningView::preview(int row) {
    if (listIsCurrent()) {
        const Tuning& tuning = tunings_[row];
        document().pointing().selectEntry(tuning.entry);
        document().setPreview([&](Network& network) { moveEntry(network, tuning.entry, tuning.crossing.x); });
    }
}

void TuningView::apply(int row) {
    if (row >= 0 && listIsCurrent()) {
        preview(row);
        document().applyPreview(tr("Tune %1").arg(study()->nameOf(tunings_[row].entry)));
    }
}

} // namespace oddscope::ui
