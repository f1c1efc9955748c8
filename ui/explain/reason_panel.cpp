#include "ui/explain/reason_panel.h"

#include "core/explain/partial.h"
#include "core/explain/picking.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/explain/baseline_menu.h"
#include "ui/explain/reason_list.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRandomGenerator>

#include <utility>

namespace oddscope::ui {

namespace {
using Kind = Highlight::Kind;
constexpr std::size_t pageSize = 50;
} // namespace

struct ReasonPanel::Words {
    const char* name;
    const char* helpTopic;
    QString title;
    QString promise;
    QString action;
};

ReasonPanel::Words ReasonPanel::words() const {
    if (kind_ == Kind::Sufficient) {
        return {"pi", "explain#pi-explanations", tr("PI"),
                tr("A prime implicant (PI) explanation, or sufficient reason, guarantees the decision whatever the "
                   "other features are."),
                tr("Observe Only These")};
    }
    if (kind_ == Kind::MinimumCardinality) {
        return {"mc", "explain#mc-explanations", tr("MC"),
                tr("A minimum cardinality (MC) explanation keeps the decision with the fewest features off their "
                   "baselines."),
                tr("Reset the Others")};
    }
    return {"contrastive", "explain#what-would-change-the-decision", tr("What Would Change It"),
            tr("A contrastive reason changes the decision, and touches no feature that it could do without."),
            tr("Apply This Change")};
}

QString ReasonPanel::title() const {
    return words().title;
}

ReasonPanel::ReasonPanel(Document& document, Kind kind, QWidget* parent)
    : Panel(document,
            modelChanges | Change::Saved | Change::Evidence | Change::Compilation | Change::CompileState |
                Change::Highlight,
            parent),
      kind_(kind), source_(FindingsSource::of(document)), mostListed_(pageSize), promise_(plainLabel(words().promise)),
      list_(named(new ReasonList, "reasons", tr("Explanations"))), status_(hintLabel()), footer_(new QVBoxLayout) {
    identify(this, words().name, title());
    setHelpTopic(this, words().helpTopic);
    list_->setAccessibleDescription(promise_->text());
    status_->setObjectName("reasonStatus");

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    if (kind == Kind::MinimumCardinality) {
        layout->addLayout(makeBaselineRow());
    }
    footer_->addWidget(status_);
    footer_->addLayout(makeButtons());
    layout->addWidget(list_, 1);
    layout->addLayout(footer_);
    emptyState_ = new EmptyState(content);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(8, 8, 8, 6);
    outer->addWidget(promise_);
    outer->addWidget(emptyState_, 1);

    connect(list_, &ReasonList::itemSelectionChanged, this, &ReasonPanel::highlightSelection);
    connect(&source_, &FindingsSource::changed, this, [this] { invalidate(Change::Classification); });
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) { emptyState_->showMessage(failure.text); });
    document.onViewOption("explain.select", this, [this](const QString& request) { requestSelection(request); });
}

QLayout* ReasonPanel::makeButtons() {
    stop_ = named(new QPushButton(tr("Stop")), "stopReasons", tr("Stop looking for more explanations"));
    more_ = named(new QPushButton(tr("Show More")), "moreReasons", tr("Show more explanations"));
    apply_ = named(new QPushButton(words().action), "applyReason", words().action);
    stop_->hide();
    more_->hide();
    connect(stop_, &QPushButton::clicked, &source_, &FindingsSource::stop);
    connect(more_, &QPushButton::clicked, this, [this] {
        mostListed_ += pageSize;
        invalidate(Change::Classification);
    });
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (const ListedReason* reason = list_->selectedReason(); reason && source_.isCurrent(*listing_.findings)) {
            document().setInstance(reason->applied);
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(stop_);
    row->addWidget(more_);
    row->addStretch();
    row->addWidget(apply_);
    return row;
}

QLayout* ReasonPanel::makeBaselineRow() {
    baselines_ = new BaselineMenu(document(), this);
    auto* button = named(new QPushButton(tr("Baselines")), "showBaselines", tr("Show and change the baselines"));
    button->setMenu(baselines_);
    setHelpTopic(button, "explain#baselines");
    baselineSummary_ = named(hintLabel(), "baselineSummary", {});

    auto* row = new QHBoxLayout;
    row->addWidget(button);
    row->addWidget(baselineSummary_, 1);
    return row;
}

void ReasonPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    makeRoomForTheList();
}

/// Below the diagram and in large type, the lines around the list would leave no room for a whole sentence.
void ReasonPanel::makeRoomForTheList() {
    constexpr int linesForEverything = 14;
    const bool low = height() < linesForEverything * fontMetrics().height();
    promise_->setHidden(low);
    footer_->setDirection(low && stop_->isHidden() && more_->isHidden() ? QBoxLayout::LeftToRight
                                                                        : QBoxLayout::TopToBottom);
    footer_->setStretchFactor(status_, footer_->direction() == QBoxLayout::LeftToRight ? 1 : 0);
}

void ReasonPanel::refresh(Changes changes) {
    followHighlight();
    if (changes == Change::Highlight) {
        return;
    }
    if (changes.testFlag(Change::Evidence)) {
        mostListed_ = pageSize;
    }
    makeRoomForTheList();
    job_.cancel();
    const FindingsPtr findings = source_.request();
    if (!findings) {
        list_->setReasons({});
        listing_ = {};
        if (requireCompilation(*emptyState_)) {
            emptyState_->showMessage(source_.problem());
        }
    } else if (!source_.isCurrent(*findings)) {
        if (!source_.problem().isEmpty()) {
            emptyState_->showMessage(source_.problem());
        }
    } else if (requireReasons(*findings)) {
        job_.start([kind = kind_, findings, project = document().project(), most = mostListed_](
                       const Control& control) { return listReasons(kind, findings, *project, most, control); },
                   [this](Listing listing) { present(std::move(listing)); });
    }
}

/// Where there is nothing to list, says why and what to do.
bool ReasonPanel::requireReasons(const Findings& findings) {
    const Verdict& verdict = findings.explanation.verdict;
    if (verdict.decision == impossible) {
        emptyState_->showMessage(tr("This instance is impossible, so it has no decision to explain. Change a state."));
    } else if (!verdict.decision || (kind_ == Kind::MinimumCardinality && !isWhole(findings.instance))) {
        emptyState_->showMessage(verdict.decision
                                     ? tr("An MC explanation needs a state for every feature.")
                                     : tr("The decision still depends on unobserved features. Choose states for them."),
                                 tr("Fill In Typical States"), [this] { completeInstance(); });
    } else if (kind_ == Kind::Contrastive && !verdict.robustness) {
        emptyState_->showMessage(tr("Nothing would: every possible instance gets this decision."));
    } else {
        return true;
    }
    return false;
}

void ReasonPanel::completeInstance() {
    if (const CompilationPtr compiled = document().compilation()) {
        Random random(QRandomGenerator::global()->generate64());
        const Instance partial = document().instance();
        document().setInstance(
            pickCompletion(compiled->network(), compiled->classifier(), *compiled->diagram, partial, random)
                .value_or(partial));
    }
}

void ReasonPanel::present(Listing listing) {
    if (!source_.isCurrent(*listing.findings)) {
        return;
    }
    listing_ = std::move(listing);
    list_->setReasons(listing_.reasons);
    status_->setText(status());
    stop_->setVisible(!listing_.complete && source_.searching());
    more_->setVisible(listing_.found > listing_.reasons.size());
    makeRoomForTheList();
    emptyState_->showContent();
    followHighlight();
    if (kind_ == Kind::MinimumCardinality) {
        baselines_->setDecision(*listing_.findings->explanation.verdict.decision);
        baselineSummary_->setText(baselines_->summary());
        if (document().highlight().kind == kind_ && !list_->selectedReason()) {
            document().setHighlight({}); // it held for other baselines
        }
    }
    if (requestedPlace_ > 0 && (listing_.complete || !source_.searching())) {
        list_->setCurrentRow(std::exchange(requestedPlace_, 0) - 1, QItemSelectionModel::ClearAndSelect);
    }
}

QString ReasonPanel::status() const {
    if (!listing_.complete && source_.searching()) {
        return listing_.provenShortest ? tr("The first is proven shortest. Looking for the rest…")
                                       : tr("The first is not yet proven shortest. Looking for the rest…");
    }
    if (!listing_.complete) {
        return listing_.provenShortest
                   ? tr("The search was cut short, so there may be more. The first is proven shortest.")
                   : tr("The search was cut short, so there may be more. The first is not proven shortest.");
    }
    if (listing_.found > listing_.reasons.size()) {
        return tr("The first %1 of %2, shortest first.")
            .arg(localCount(listing_.reasons.size()), localCount(listing_.found));
    }
    if (listing_.found == 1) {
        return tr("This is the only one.");
    }
    return (kind_ == Kind::MinimumCardinality ? tr("There are %1 in all.") : tr("There are %1 in all, shortest first."))
        .arg(localCount(listing_.found));
}

void ReasonPanel::highlightSelection() {
    const ListedReason* reason = list_->selectedReason();
    if (reason && source_.isCurrent(*listing_.findings)) {
        document().setHighlight(reason->highlight);
    } else if (document().highlight().kind == kind_) {
        document().setHighlight({});
    }
}

void ReasonPanel::followHighlight() {
    list_->follow(document().highlight());
    apply_->setEnabled(list_->selectedReason() != nullptr);
}

void ReasonPanel::requestSelection(const QString& request) {
    requestedPlace_ = request.section(' ', 0, 0) == objectName() ? request.section(' ', 1).toInt() : 0;
    if (request == "none" && document().highlight().kind == kind_) {
        document().setHighlight({});
    }
    invalidate(Change::Classification);
}

} // namespace oddscope::ui
