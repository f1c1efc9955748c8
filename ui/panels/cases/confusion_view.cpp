#include "ui/panels/cases/confusion_view.h"

#include "core/network/names.h"
#include "ui/common/banner.h"
#include "ui/common/link_table.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>
#include <ranges>

namespace oddscope::ui {
namespace {

constexpr int mostDecisions = 40;
/// With more, the columns are headed by numbers, which the rows explain.
constexpr std::size_t mostNamedColumns = 4;
constexpr int mostListedDecisions = 1000;

QString percentIfAny(std::optional<double> share) {
    return share ? localPercent(*share) : QStringLiteral(u"–");
}

} // namespace

ConfusionView::ConfusionView()
    : heading_(headingLabel()), warning_(named(new Banner, "casesWarning", tr("Warning"))), scores_(plainLabel()),
      table_(new LinkTable("confusionMatrix", tr("Cases by true class and decision"))), hint_(hintLabel()),
      mistakes_(new QPushButton) {
    identify(this, "confusion", tr("Scores"));
    setHelpTopic(this, "cases#judge-the-classifier");
    heading_->setObjectName("casesAccuracy");
    scores_->setObjectName("casesScoreLine");
    mistakes_->setObjectName("showMistakes");
    warning_->setClosable(false);
    table_->horizontalHeader()->setMinimumSectionSize(1);
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->setCornerButtonEnabled(false);
    auto* foot = new QHBoxLayout;
    foot->addWidget(hint_, 1);
    foot->addWidget(mistakes_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->setSpacing(4);
    layout->addWidget(heading_);
    layout->addWidget(warning_);
    layout->addWidget(scores_);
    layout->addWidget(table_, 100);
    layout->addLayout(foot);
    layout->addStretch(1);
    connect(mistakes_, &QPushButton::clicked, this, [this] { emit filterChosen(isMistake); });
    // Queued, since the widgets have their new font only by then.
    connect(themeSignals(), &ThemeSignals::changed, this, &ConfusionView::fill, Qt::QueuedConnection);
    hide();
}

void ConfusionView::setResults(const ResultsPtr& results) {
    results_ = results;
    setVisible(results_ != nullptr);
    fill();
}

QString ConfusionView::nameOf(int decision) const {
    return decision == impossible ? tr("impossible") : names_[decision];
}

void ConfusionView::fill() {
    if (!results_) {
        return;
    }
    names_ = decisionLabels(results_->project->network, results_->project->classifier);
    const Tally& tally = results_->tally;
    const std::map<int, ClassScore> scores = tally.byClass();
    for (int column = 0; column < table_->columnCount(); ++column) {
        table_->horizontalHeaderItem(column)->setToolTip({});
    }
    table_->verticalHeader()->hide();
    table_->setShowGrid(false);
    if (tally.labelled == 0) {
        fillCounts();
    } else if (scores.size() <= mostDecisions) {
        fillMatrix(scores);
    } else {
        fillClassScores(scores);
    }
    showScores(scores);
    table_->setAccessibleDescription(heading_->text() + u'\n' + tr("Enter shows the cases behind a number."));
    const auto mistakes = static_cast<int>(tally.labelled - tally.right);
    mistakes_->setText(tr("Show Mistakes (%1)").arg(QLocale().toString(mistakes)));
    mistakes_->setVisible(mistakes > 0);
    fitTable();
}

void ConfusionView::showScores(const std::map<int, ClassScore>& scores) {
    const Tally& tally = results_->tally;
    const std::optional<double> accuracy = tally.accuracy();
    heading_->setText(accuracy ? tr("Accuracy on this table: %1").arg(localPercent(*accuracy)) : tr("Decisions"));
    if (tally.noBetterThanGuessing()) {
        warning_->showNotice(Banner::Kind::Warning, tr("No better than always guessing the commonest class, which "
                                                       "gets %1.")
                                                        .arg(percentIfAny(tally.baseline())));
    } else {
        warning_->hide();
    }
    heading_->setToolTip(accuracy ? plainToolTip(tr("If the classifier was learned from this table, new cases are "
                                                    "likely to fare worse."))
                                  : QString());
    const bool severalClasses = accuracy && results_->project->classifier.classes.size() > 1;
    scores_->setVisible(results_->roc || severalClasses);
    if (severalClasses) {
        scores_->setText(scoresOfEachClassVariable());
        scores_->setToolTip({});
    }
    if (const auto& roc = results_->roc) {
        const auto recallOf = [&](int decision) {
            return percentIfAny(scores.contains(decision) ? scores.at(decision).recall() : std::nullopt);
        };
        const int positive = positiveDecision(results_->project->network, results_->project->classifier);
        scores_->setText(tr("Sensitivity %1 · Specificity %2 · ROC area %3")
                             .arg(recallOf(positive), recallOf(1 - positive),
                                  roc->area ? localProbability(*roc->area) : percentIfAny({})));
        scores_->setToolTip(plainToolTip(
            tr("The positive class is “%1”. Sensitivity is the share of the positive cases that are found, and "
               "specificity that of the negative ones. The ROC area is 0.5 for guessing and 1 at best, whatever the "
               "threshold.")
                .arg(nameOf(positive))));
    }
}

QString ConfusionView::scoresOfEachClassVariable() const {
    const Network& network = results_->project->network;
    const std::vector<int>& classes = results_->project->classifier.classes;
    std::vector<int> stateCounts(classes.size());
    std::ranges::transform(classes, stateCounts.begin(), [&](int variable) { return network[variable].stateCount(); });
    const std::vector<double> shares = results_->tally.accuracyOfEach(stateCounts);
    const QStringList variableNames = toQt(displayNames(network));
    QStringList parts;
    for (std::size_t at = 0; at < classes.size(); ++at) {
        parts << variableNames[classes[at]].simplified() + u' ' + localPercent(shares[at]);
    }
    return tr("Each class variable alone, in the order of a decision's parts: %1").arg(parts.join(u" · "));
}

void ConfusionView::fitTable() {
    const int em = fontMetrics().height();
    const QAbstractItemView& view = *table_; // QTableView makes its size hints protected
    const QHeaderView& rows = *table_->verticalHeader();
    int width = 2 * table_->frameWidth() + (rows.isHidden() ? 0 : rows.sizeHint().width());
    for (int column = 0; column < table_->columnCount(); ++column) {
        width += std::max(view.sizeHintForColumn(column) + em / 2, table_->horizontalHeader()->sectionSizeHint(column));
    }
    constexpr int mostEms = 22;
    table_->setMinimumWidth(std::min(width, mostEms * em));
    table_->fitHeight(mostDecisions);
    const int height = table_->maximumHeight();
    if (width > mostEms * em) {
        table_->setMaximumHeight(height + table_->horizontalScrollBar()->sizeHint().height());
    }
    if (const QSize shape(table_->columnCount(), table_->rowCount()); std::exchange(shape_, shape) != shape) {
        constexpr int linesAround = 5;
        emit roomWanted({width + 3 * em, height + linesAround * em});
    }
}

void ConfusionView::setCount(int row, int column, std::int64_t count, const RowFilter& filter) {
    table_->setLink(row, column, QLocale().toString(qlonglong{count}), [this, filter] { emit filterChosen(filter); });
}

void ConfusionView::setShares(int row, const ClassScore& score) {
    const int last = table_->columnCount() - 1;
    table_->item(row, last - 1)->setText(percentIfAny(score.recall()));
    table_->item(row, last)->setText(percentIfAny(score.precision()));
    table_->horizontalHeaderItem(last - 1)->setToolTip(tr("Of the cases of this class, the share that get it."));
    table_->horizontalHeaderItem(last)->setToolTip(tr("Of the cases that get this class, the share that have it."));
}

void ConfusionView::fillMatrix(const std::map<int, ClassScore>& scores) {
    const auto& confusion = results_->tally.confusion;
    const bool numbered = scores.size() > mostNamedColumns;
    QList<int> decisions;
    std::ranges::copy(scores | std::views::keys, std::back_inserter(decisions));
    if (std::ranges::any_of(confusion, [](const auto& cell) { return cell.first.second == impossible; })) {
        decisions << impossible;
    }
    QStringList headings{tr("True Class")};
    QList<int> numeric;
    for (const int decision : decisions) {
        numeric << static_cast<int>(headings.size());
        headings << (numbered && decision != impossible ? QString::number(headings.size()) : nameOf(decision));
    }
    const auto shares = static_cast<int>(headings.size());
    table_->setColumns(headings << tr("Recall") << tr("Precision"), 0, numeric + QList{shares, shares + 1});
    for (const auto& [rightOne, score] : scores) {
        const int truth = rightOne;
        const int row = table_->addRow({nameOf(truth)});
        for (const int column : numeric) {
            const int decision = decisions[column - 1];
            QTableWidgetItem& item = *table_->item(row, column);
            const auto cell = confusion.find({truth, decision});
            const std::int64_t count = cell == confusion.end() ? 0 : cell->second;
            if (count > 0) {
                setCount(row, column, count, [truth, decision](const ClassifiedTable::Row& one) {
                    return one.truth == truth && one.answer->decision == decision;
                });
            } else if (!numbered) {
                item.setText(QLocale().toString(0));
            }
            const QString words = tr("True class %1, decision %2: %3")
                                      .arg(nameOf(truth), nameOf(decision), QLocale().toString(qlonglong{count}));
            item.setData(Qt::AccessibleTextRole, words);
            item.setToolTip(plainToolTip(words));
            if (decision == truth || (numbered && count > 0)) {
                item.setBackground(theme().tint(decision == truth ? theme().good : theme().error));
            }
            table_->horizontalHeaderItem(column)->setToolTip(plainToolTip(nameOf(decision)));
        }
        setShares(row, score);
    }
    if (numbered) {
        table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
        table_->verticalHeader()->show();
        table_->setShowGrid(true);
    }
    hint_->setText(numbered
                       ? tr("A column for each decision, numbered as the rows are. Click a number to see its cases.")
                       : tr("A column for each decision. Click a number to see its cases."));
}

void ConfusionView::fillClassScores(const std::map<int, ClassScore>& scores) {
    table_->setColumns({tr("True Class"), tr("Cases"), tr("Recall"), tr("Precision")}, 0, {1, 2, 3});
    for (const auto& [truth, score] : scores | std::views::take(mostListedDecisions)) {
        const int row = table_->addRow({nameOf(truth)});
        setCount(row, 1, score.cases,
                 [wanted = truth](const ClassifiedTable::Row& one) { return one.truth == wanted; });
        setShares(row, score);
    }
    hint_->setText(tr("There are too many classes for a confusion matrix."));
}

void ConfusionView::fillCounts() {
    table_->setColumns({tr("Decision"), tr("Cases")}, 0, {1});
    for (const auto& [decision, count] : results_->tally.decisions | std::views::take(mostListedDecisions)) {
        setCount(table_->addRow({nameOf(decision)}), 1, count, [wanted = decision](const ClassifiedTable::Row& one) {
            return one.answer && one.answer->decision == wanted;
        });
    }
    hint_->setText(tr("With a column for the class, this is a confusion matrix."));
}

} // namespace oddscope::ui
