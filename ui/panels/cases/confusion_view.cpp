#include "ui/panels/cases/confusion_view.h"

#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>
#include <set>

namespace oddscope::ui {
namespace {

constexpr int mostDecisions = 40;

} // namespace

ConfusionView::ConfusionView()
    : heading_(headingLabel()), table_(new LinkTable("confusionMatrix", tr("Cases by true class and decision"))),
      hint_(hintLabel()), mistakes_(new QPushButton) {
    heading_->setObjectName("casesAccuracy");
    mistakes_->setObjectName("showMistakes");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(heading_);
    layout->addWidget(table_, 100);
    layout->addWidget(hint_);
    layout->addWidget(mistakes_, 0, Qt::AlignLeft);
    layout->addStretch(1);
    connect(mistakes_, &QPushButton::clicked, this, [this] { emit filterChosen(isMistake); });
    // Queued, since the widgets have their new font only by then.
    connect(themeSignals(), &ThemeSignals::changed, this, &ConfusionView::fill, Qt::QueuedConnection);
    hide();
}

void ConfusionView::setResults(const ResultsPtr& results) {
    results_ = results;
    fill();
    setVisible(results_ != nullptr);
}

QString ConfusionView::nameOf(int decision) const {
    return decision == impossible ? tr("impossible") : names_[decision];
}

void ConfusionView::fill() {
    if (!results_) {
        return;
    }
    names_ = toQt(decisionNames(results_->project->network, results_->project->classifier));
    const Tally& tally = results_->tally;
    std::set<int> decisions;
    for (const auto& [cell, count] : tally.confusion) {
        decisions.insert({cell.first, cell.second});
    }
    const std::optional<double> accuracy = tally.accuracy();
    heading_->setText(accuracy ? tr("Accuracy on this table: %1").arg(localPercent(*accuracy)) : tr("Decisions"));
    if (accuracy && decisions.size() <= mostDecisions) {
        fillMatrix({decisions.begin(), decisions.end()});
    } else {
        fillCounts();
    }
    fitTable();
    table_->setAccessibleDescription(heading_->text() + u'\n' + tr("Enter shows the cases behind a number."));
    const auto mistakes = static_cast<int>(tally.labelled - tally.right);
    mistakes_->setText(tr("Show Mistakes (%1)").arg(QLocale().toString(mistakes)));
    mistakes_->setVisible(mistakes > 0);
}

void ConfusionView::fitTable() {
    const int em = fontMetrics().height();
    const QAbstractItemView& view = *table_; // QTableView makes its size hints protected
    int width = 2 * table_->frameWidth();
    for (int column = 0; column < table_->columnCount(); ++column) {
        width += std::max(view.sizeHintForColumn(column) + em / 2, table_->horizontalHeader()->sectionSizeHint(column));
    }
    constexpr int mostEms = 22;
    table_->setMinimumWidth(std::min(width, mostEms * em));
    table_->fitHeight(mostDecisions);
    if (width > mostEms * em) {
        table_->setMaximumHeight(table_->maximumHeight() + table_->horizontalScrollBar()->sizeHint().height());
    }
}

void ConfusionView::setCount(int row, int column, std::int64_t count, const RowFilter& filter) {
    table_->setLink(row, column, QLocale().toString(qlonglong{count}), [this, filter] { emit filterChosen(filter); });
}

void ConfusionView::fillMatrix(const std::vector<int>& decisions) {
    QStringList headings{tr("True Class")};
    QList<int> numeric;
    for (const int decision : decisions) {
        numeric << static_cast<int>(headings.size());
        headings << nameOf(decision);
    }
    table_->setColumns(headings, 0, numeric);
    const auto& confusion = results_->tally.confusion;
    for (const int truth : decisions) {
        if (truth == impossible) {
            continue;
        }
        const int row = table_->addRow({nameOf(truth)});
        for (const int column : numeric) {
            const int decision = decisions[column - 1];
            table_->item(row, column)->setText(QLocale().toString(0));
            if (const auto cell = confusion.find({truth, decision}); cell != confusion.end()) {
                setCount(row, column, cell->second, [truth, decision](const ClassifiedTable::Row& one) {
                    return one.truth == truth && one.answer->decision == decision;
                });
            }
            QTableWidgetItem& item = *table_->item(row, column);
            item.setData(Qt::AccessibleTextRole,
                         tr("True class %1, decision %2: %3").arg(nameOf(truth), nameOf(decision), item.text()));
            if (decision == truth) {
                item.setBackground(theme().tint(theme().good));
            }
        }
    }
    hint_->setText(tr("A column for each decision. Click a number to see its cases."));
}

void ConfusionView::fillCounts() {
    table_->setColumns({tr("Decision"), tr("Cases")}, 0, {1});
    constexpr int mostRows = 1000;
    for (const auto& [decision, count] : results_->tally.decisions) {
        if (table_->rowCount() < mostRows) {
            setCount(table_->addRow({nameOf(decision)}), 1, count,
                     [wanted = decision](const ClassifiedTable::Row& one) {
                         return one.answer && one.answer->decision == wanted;
                     });
        }
    }
    hint_->setText(results_->tally.labelled > 0 ? tr("There are too many classes for a confusion matrix.")
                                                : tr("With a column for the class, this is a confusion matrix."));
}

} // namespace oddscope::ui
