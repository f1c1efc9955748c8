#include "ui/panels/explain/reason_panel.h"

#include "core/explain/partial.h"
#include "core/explain/picking.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/explain/baseline_menu.h"
#include "ui/panels/explain/reason_list.h"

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
      kind_(kind), answers_(Answers::of(document)), pages_([this, &document] {
          return std::tuple(answers_.current(), mostListed_, document.revision(Change::Structure));
      }),
      mostListed_(pageSize), promise_(plainLabel(words().promise)),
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
    watch(answers_);
    watch(pages_);
    document.navigation().explanation.follow(this,
                                             [this](const ExplanationChoice& choice) { requestSelection(choice); });
}

QLayout* ReasonPanel::makeButtons() {
    stop_ = named(new QPushButton(tr("Stop")), "stopReasons", tr("Stop looking for more explanations"));
    more_ = named(new QPushButton(tr("Show More")), "moreReasons", tr("Show more explanations"));
    apply_ = named(new QPushButton(words().action), "applyReason", words().action);
    stop_->hide();
    more_->hide();
    connect(stop_, &QPushButton::clicked, &answers_, &Derivation::stop);
    connect(more_, &QPushButton::clicked, this, [this] {
        mostListed_ += pageSize;
        refreshLater();
    });
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (const ListedReason* reason = currentReason()) {
            document().subject().setInstance(reason->applied);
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
    if (changes.testFlag(Change::Evidence)) {
        mostListed_ = pageSize;
    }
    makeRoomForTheList();
    const AnswerPtr answer = answers_.ask();
    if (!answer) {
        list_->setReasons({});
        page_.reset();
        if (requireCompilation(*emptyState_)) {
            emptyState_->showMessage(answers_.failure() ? answers_.failure()->text : QString());
        }
    } else if (answer == answers_.current() && requireReasons(*answer)) {
        const auto list = [kind = kind_, answer, project = document().project(), most = mostListed_](
                              const Control& control) { return listReasons(kind, answer, *project, most, control); };
        if (const auto page = pages_.request(list)) {
            present(page);
        } else if (pages_.failure()) {
            emptyState_->showMessage(pages_.failure()->text);
        }
    }
}

const ListedReason* ReasonPanel::currentReason() const {
    const AnswerPtr answer = answers_.current();
    const bool current =
        page_ && answer && page_->answer->instance == answer->instance && page_->answer->basis == answer->basis;
    return current ? list_->selectedReason() : nullptr;
}

/// Where there is nothing to list, says why and what to do.
bool ReasonPanel::requireReasons(const Answer& answer) {
    if (answer.decision == impossible) {
        emptyState_->showMessage(tr("This instance is impossible, so it has no decision to explain. Change a state."));
    } else if (!answer.hasReasons() || (kind_ == Kind::MinimumCardinality && !isWhole(answer.instance))) {
        emptyState_->showMessage(answer.hasReasons()
                                     ? tr("An MC explanation needs a state for every feature.")
                                     : tr("The decision still depends on unobserved features. Choose states for them."),
                                 tr("Fill In Typical States"), [this] { completeInstance(); });
    } else if (kind_ == Kind::Contrastive && answer.robustness.isConstant()) {
        emptyState_->showMessage(tr("Nothing would: every possible instance gets this decision."));
    } else {
        return true;
    }
    return false;
}

void ReasonPanel::completeInstance() {
    if (const CompilationPtr compiled = document().compilation()) {
        Random random(QRandomGenerator::global()->generate64());
        const Instance partial = document().subject().instance();
        document().subject().setInstance(
            pickCompletion(compiled->network(), compiled->classifier(), *compiled->diagram, partial, random)
                .value_or(partial));
    }
}

void ReasonPanel::present(const std::shared_ptr<const ReasonPage>& page) {
    if (std::exchange(page_, page) != page) {
        list_->setReasons(page->reasons);
    }
    status_->setText(status());
    stop_->setVisible(!page_->complete && answers_.running());
    more_->setVisible(page_->found > page_->reasons.size());
    makeRoomForTheList();
    emptyState_->showContent();
    followHighlight();
    if (kind_ == Kind::MinimumCardinality) {
        baselines_->setDecision(page->answer->decision);
        baselineSummary_->setText(baselines_->summary());
        if (document().pointing().highlight().kind == kind_ && !list_->selectedReason()) {
            document().pointing().setHighlight({}); // it held for other baselines
        }
    }
    if (requestedPlace_ > 0 && (page_->complete || !answers_.running())) {
        list_->setCurrentRow(std::exchange(requestedPlace_, 0) - 1, QItemSelectionModel::ClearAndSelect);
    }
}

QString ReasonPanel::status() const {
    if (!page_->complete && answers_.running()) {
        return page_->provenShortest ? tr("The first is proven shortest. Looking for the rest…")
                                     : tr("The first is not yet proven shortest. Looking for the rest…");
    }
    if (!page_->complete) {
        return page_->provenShortest
                   ? tr("The search was cut short, so there may be more. The first is proven shortest.")
                   : tr("The search was cut short, so there may be more. The first is not proven shortest.");
    }
    if (page_->found > page_->reasons.size()) {
        return tr("The first %1 of %2, shortest first.")
            .arg(localCount(page_->reasons.size()), localCount(page_->found));
    }
    if (page_->found == 1) {
        return tr("This is the only one.");
    }
    return (kind_ == Kind::MinimumCardinality ? tr("There are %1 in all.") : tr("There are %1 in all, shortest first."))
        .arg(localCount(page_->found));
}

void ReasonPanel::highlightSelection() {
    if (const ListedReason* reason = currentReason()) {
        document().pointing().setHighlight(reason->highlight);
    } else if (document().pointing().highlight().kind == kind_) {
        document().pointing().setHighlight({});
    }
}

void ReasonPanel::followHighlight() {
    list_->follow(document().pointing().highlight());
    apply_->setEnabled(list_->selectedReason() != nullptr);
}

void ReasonPanel::requestSelection(const ExplanationChoice& choice) {
    requestedPlace_ = choice.kind == kind_ ? choice.place : 0;
    if (choice.kind == Kind::None && document().pointing().highlight().kind == kind_) {
        document().pointing().setHighlight({});
    }
    refreshLater();
}

} // namespace oddscope::ui
