#include "ui/panels/instance/decision_summary.h"

#include "ui/common/bar_delegate.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/answers.h"
#include "ui/document/document.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {
namespace {

enum Column { DecisionColumn, PosteriorColumn, CompletionsColumn };
constexpr int rowsInView = 4;
constexpr int digitsInWidth = 32;
constexpr std::size_t mostRows = 100;

/// In declared order while all are in view, and otherwise the most probable first.
std::vector<int> listedDecisions(const Document& document) {
    std::vector<int> decisions(document.decisionNames().size());
    std::iota(decisions.begin(), decisions.end(), 0);
    const auto classification = document.subject().classification();
    if (decisions.size() > rowsInView && classification && classification->posteriors.size() == decisions.size()) {
        std::ranges::stable_sort(decisions, std::greater(),
                                 [&](int decision) { return classification->posteriors[decision]; });
    }
    decisions.resize(std::min(decisions.size(), mostRows));
    return decisions;
}

QString describeRobustness(const Robustness& robustness, bool searching) {
    if (robustness.isConstant()) {
        return DecisionSummary::tr("Every possible instance gets this decision.");
    }
    if (const std::optional<int> number = robustness.number()) {
        return number == 1
                   ? DecisionSummary::tr("Changing a single feature can flip it (robustness 1).")
                   : DecisionSummary::tr("It takes %1 changed features to flip it (robustness %1).").arg(*number);
    }
    const QString range = robustness.most == Robustness::endless
                              ? DecisionSummary::tr("No flip was found (robustness at least %1).").arg(robustness.least)
                              : DecisionSummary::tr("It takes %1 to %2 changes to flip it (robustness).")
                                    .arg(robustness.least)
                                    .arg(robustness.most);
    return range + u' ' + (searching ? DecisionSummary::tr("Still searching…") : DecisionSummary::tr("Not settled."));
}

} // namespace

DecisionSummary::DecisionSummary(QWidget* parent)
    : QWidget(parent), marker_(new QLabel), headline_(headingLabel()), detail_(hintLabel()),
      table_(named(new QTreeWidget, "decisionTable", tr("Posterior and completions of each decision"))) {
    headline_->setObjectName("decisionHeadline");
    detail_->setObjectName("decisionDetail");
    detail_->setAlignment(Qt::AlignTop);
    for (QLabel* label : {headline_, detail_}) {
        label->setMinimumWidth(1); // a long name must not widen the panel
    }
    table_->setHeaderLabels({QString(), tr("Probability"), tr("Completions")});
    table_->headerItem()->setToolTip(PosteriorColumn,
                                     tr("The probability of the class, given the observed features (the posterior)."));
    table_->headerItem()->setToolTip(
        CompletionsColumn, tr("How many ways of filling in the unobserved features end in this decision. It is a "
                              "count, not a probability."));
    table_->setRootIsDecorated(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setItemDelegateForColumn(PosteriorColumn, new BarDelegate(table_));
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionsMovable(false);
    table_->header()->setTextElideMode(Qt::ElideRight);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(DecisionColumn, QHeaderView::Stretch);

    auto* headline = new QHBoxLayout;
    QLabel* caption = hintLabel(tr("Decision:"));
    caption->setWordWrap(false);
    headline->addWidget(caption);
    headline->addWidget(marker_);
    headline->addWidget(headline_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(headline);
    layout->addWidget(detail_);
    layout->addWidget(table_);
}

void DecisionSummary::present(const Document& document, const Answer* answer, bool searching, const QString& conflict) {
    detail_->setMinimumHeight(2 * detail_->fontMetrics().lineSpacing() + 2);
    // Room for the table's three columns, so that the panel grows with the type.
    setMinimumWidth(fontMetrics().horizontalAdvance(QString(digitsInWidth, u'0')));

    QStringList classes;
    for (const int variable : document.classifier().classes) {
        classes.append(document.displayNames()[variable]);
    }
    table_->headerItem()->setText(DecisionColumn, classes.join(", "));
    table_->headerItem()->setToolTip(DecisionColumn, plainToolTip(tr("The decision on %1").arg(classes.join(", "))));
    if (!document.subject().classificationProblem().isEmpty()) {
        setHeadline(tr("No answer"), {}, document.subject().classificationProblem());
    } else if (document.subject().classification() && document.subject().classification()->decision == impossible) {
        setHeadline(tr("Impossible"), impossible,
                    conflict.isEmpty() ? tr("The network gives these states a probability of zero.") : conflict);
    } else if (document.subject().instanceIsWhole()) {
        presentWhole(document, answer, searching);
    } else {
        presentPartial(document, answer, searching);
    }
    presentTable(document, answer);
}

void DecisionSummary::setHeadline(const QString& text, std::optional<int> decision, const QString& detail) {
    marker_->setPixmap(classIcon(decision.value_or(impossible)).pixmap(headline_->fontMetrics().height()));
    marker_->setHidden(!decision);
    headline_->setText(text);
    detail_->setText(detail);
}

void DecisionSummary::presentWhole(const Document& document, const Answer* answer, bool searching) {
    // Both answers lag behind a change for a moment. Waiting for them to agree keeps the text from flickering.
    if (document.subject().classifying() && !headline_->text().isEmpty()) {
        return;
    }
    if (!document.subject().classification()) {
        setHeadline(tr("Classifying…"), {}, {});
        return;
    }
    const int decision = document.subject().classification()->decision;
    QString detail = detail_->text();
    if (!answer) {
        detail = searching ? tr("Working out how robust this is…") : QString();
    } else if (answer->decision == decision) {
        detail = describeRobustness(answer->robustness, searching);
    }
    setHeadline(document.decisionNames().value(decision), decision, detail);
}

void DecisionSummary::presentPartial(const Document& document, const Answer* answer, bool searching) {
    const auto classification = document.subject().classification();
    const std::optional<int> leading = classification ? std::optional(classification->decision) : std::nullopt;
    const QString soFar = leading ? tr("%1, so far").arg(document.decisionNames().value(*leading)) : tr("Classifying…");
    if (!answer || answer->decision == notKnown) {
        setHeadline(soFar, leading,
                    searching ? tr("Checking whether the unobserved features can still change the decision…")
                              : tr("It is not known whether the unobserved features can change the decision."));
    } else if (answer->hasReasons()) {
        setHeadline(document.decisionNames().value(answer->decision), answer->decision,
                    tr("Guaranteed, whatever the unobserved features turn out to be."));
    } else if (answer->decision == impossible) {
        setHeadline(tr("Impossible"), impossible, tr("No completion of these states is possible."));
    } else if (answer->completions) {
        const auto reachable =
            std::ranges::count_if(answer->completions->decisions, [](const Count& count) { return !count.isZero(); });
        setHeadline(soFar, leading,
                    tr("The unobserved features can still lead to %n decisions.", "", static_cast<int>(reachable)));
    } else {
        setHeadline(soFar, leading, tr("The unobserved features can still lead to several decisions."));
    }
}

void DecisionSummary::presentTable(const Document& document, const Answer* answer) {
    const QStringList& names = document.decisionNames();
    const auto classification = document.subject().classification();
    const bool hasPosteriors = classification && classification->decision != impossible &&
                               std::ssize(classification->posteriors) == names.size();
    const bool hasCompletions = answer && answer->completions && !document.subject().instanceIsWhole();
    std::vector<int> decisions = listedDecisions(document);
    const bool canBeImpossible =
        document.compilation() && !document.outOfDate() && !document.compilation()->outcomes.impossible.isZero();
    const int rows = std::min(static_cast<int>(decisions.size()) + (canBeImpossible ? 1 : 0), rowsInView);
    if (canBeImpossible && hasCompletions) {
        decisions.push_back(impossible);
    }

    const QStringList posteriors =
        hasPosteriors ? localPosteriors(document.network(), document.classifier(), classification->posteriors)
                      : QStringList();
    table_->clear();
    for (const int decision : decisions) {
        auto* item = new QTreeWidgetItem(table_, {decision == impossible ? tr("impossible") : names[decision]});
        item->setIcon(DecisionColumn, classIcon(decision));
        item->setToolTip(DecisionColumn, plainToolTip(item->text(DecisionColumn)));
        if (hasPosteriors && decision != impossible) {
            item->setText(PosteriorColumn, posteriors[decision]);
            item->setTextAlignment(PosteriorColumn, Qt::AlignRight | Qt::AlignVCenter);
            item->setData(PosteriorColumn, BarDelegate::shareRole, classification->posteriors[decision]);
            item->setData(PosteriorColumn, BarDelegate::colorRole, theme().tint(theme().classColor(decision), 0.3));
        }
        if (hasCompletions) {
            const Outcomes& completions = *answer->completions;
            const Count& count = decision == impossible ? completions.impossible : completions.decisions[decision];
            // With no bar, since a share of the completions would be taken for a probability.
            item->setText(CompletionsColumn, localCount(count, 9));
            item->setTextAlignment(CompletionsColumn, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(CompletionsColumn, theme().mutedText);
            item->setToolTip(CompletionsColumn, localCount(count, 60));
        }
    }
    table_->setColumnHidden(CompletionsColumn, !hasCompletions);
    table_->setFixedHeight(table_->header()->sizeHint().height() + rows * table_->sizeHintForRow(0) +
                           2 * table_->frameWidth());
}

} // namespace oddscope::ui
