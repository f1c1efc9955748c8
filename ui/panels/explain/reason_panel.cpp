#include "ui/panels/explain/reason_panel.h"

#include "core/explain/partial.h"
#include "ui/common/empty_state.h"
#include "ui/common/widgets.h"
#include "ui/document/choice_report.h"
#include "ui/document/document.h"
#include "ui/document/filling_in.h"
#include "ui/panels/explain/baseline_row.h"
#include "ui/panels/explain/goal_box.h"
#include "ui/panels/explain/reason_grid.h"
#include "ui/panels/explain/reason_list.h"
#include "ui/panels/explain/selected_feature.h"
#include "ui/panels/explain/terms_table.h"
#include "ui/panels/explain/wish_row.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace oddscope::ui {

struct ReasonPanel::Words {
    const char* name;
    const char* helpTopic;
    QString title;
    QString promise;
    QString action;
};

ReasonPanel::Words ReasonPanel::words() const {
    if (kind_ == Kind::Sufficient) {
        return {"pi", "explain#guarantees-pi", tr("Guarantees (PI)"),
                tr("Each set of findings guarantees the decision, whatever the other features are. It is called a "
                   "sufficient reason, or prime implicant (PI)."),
                tr("Observe Only These")};
    }
    if (kind_ == Kind::MinimumCardinality) {
        return {"mc", "explain#fewest-mc", tr("Fewest (MC)"),
                tr("The fewest findings that keep the decision when all others are reset to their baselines. It is "
                   "called a minimum cardinality (MC) explanation."),
                tr("Reset the Others")};
    }
    return {"contrastive", "explain#what-would-change-it", tr("What Would Change It"),
            tr("Each change reaches another decision, with no feature to spare (a contrastive reason). Lock the "
               "features that cannot change."),
            tr("Apply This Change")};
}

QString ReasonPanel::title() const {
    return words().title;
}

ReasonPanel::ReasonPanel(Document& document, Kind kind, QWidget* parent)
    : Panel(document,
            modelChanges | Change::Saved | Change::Evidence | Change::Compilation | Change::CompileState |
                Change::Highlight | Change::Selection,
            parent),
      kind_(kind), answers_(Answers::of(document)),
      pages_([this, &document] { return std::tuple(answerKey(), request(), document.revision(Change::Structure)); }),
      mostListed_(pageLength()), promise_(hintLabel(words().promise)),
      list_(named(new ReasonList, "reasons", tr("Explanations"))), status_(named(hintLabel(), "reasonStatus", {})),
      body_(new QVBoxLayout) {
    identify(this, words().name, title());
    setHelpTopic(this, words().helpTopic);
    setAccessibleDescription(promise_->text());

    auto* listed = new QVBoxLayout;
    listed->addLayout(makeChoices());
    listed->addWidget(list_, 1);
    body_->addLayout(listed, 3);
    if (kind == Kind::Contrastive) {
        terms_ = new TermsTable(document);
        body_->addWidget(terms_, 2);
    } else {
        grid_ = named(new ReasonGrid, "reasonGrid", tr("Features by explanations"));
        grid_->hide();
        listed->addWidget(grid_, 1);
        connect(grid_, &ReasonGrid::chosen, this, [this, &document](int reason, int feature) {
            list_->setCurrentRow(reason, QItemSelectionModel::ClearAndSelect);
            if (currentReason()) {
                document.pointing().selectVariables(feature < 0 ? std::vector<int>()
                                                                : std::vector{document.classifier().features[feature]});
            }
        });
    }
    listed->addLayout(makeFooter());

    auto* content = new QWidget;
    content->setLayout(body_);
    body_->setContentsMargins({});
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
    reportChoice<ExplanationChoice>(this, [this](ExplanationChoice& choice) {
        choice = currentReason() ? ExplanationChoice{kind_, list_->currentRow() + 1} : choice;
    });
}

QLayout* ReasonPanel::makeChoices() {
    auto* row = new QHBoxLayout;
    if (kind_ == Kind::Contrastive) {
        goal_ = new GoalBox(document());
        connect(goal_, &QComboBox::activated, this, &ReasonPanel::refreshLater);
        row->addWidget(goal_);
        return row;
    }
    if (kind_ == Kind::Sufficient) {
        wishes_ = new WishRow(document());
        connect(wishes_, &WishRow::changed, this, &ReasonPanel::refreshLater);
        row->addWidget(wishes_, 1);
    } else {
        baselines_ = new BaselineRow(document());
        row->addWidget(baselines_, 1);
    }
    gridButton_ = named(new QPushButton, "reasonForm", {});
    connect(gridButton_, &QPushButton::clicked, this, [this] {
        wantsGrid_ = grid_->isHidden();
        chooseForm();
    });
    row->addWidget(gridButton_);
    return row;
}

QLayout* ReasonPanel::makeFooter() {
    stop_ = named(new QPushButton(tr("Stop")), "stopReasons", tr("Stop looking for more explanations"));
    more_ = named(new QPushButton(tr("Show More")), "moreReasons", tr("Show more explanations"));
    apply_ = named(new QPushButton(words().action), "applyReason", words().action);
    stop_->hide();
    more_->hide();
    connect(stop_, &QPushButton::clicked, &answers_, &Derivation::stop);
    connect(more_, &QPushButton::clicked, this, [this] {
        mostListed_ += pageLength();
        refreshLater();
    });
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (const ListedReason* reason = currentReason()) {
            document().subject().setInstance(reason->applied);
        }
    });
    auto* row = new QHBoxLayout;
    status_->setMinimumWidth(1); // the buttons come first in a narrow panel
    row->addWidget(status_, 1);
    row->addWidget(stop_);
    row->addWidget(more_);
    row->addWidget(apply_);
    return row;
}

void ReasonPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    makeRoomForTheList();
}

/// Below the diagram and in large type, the lines around the list would leave no room for a whole sentence.
void ReasonPanel::makeRoomForTheList() {
    constexpr int linesForEverything = 26;
    const bool low = height() < linesForEverything * fontMetrics().height();
    promise_->setHidden(low);
    body_->setDirection(low && width() > height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

std::size_t ReasonPanel::pageLength() const {
    constexpr std::size_t changesToRead = 10; // these are always sentences, and never a grid
    return kind_ == Kind::Contrastive ? changesToRead : Answers::listed;
}

void ReasonPanel::refreshChoices(Changes changes) {
    if (changes.testFlag(Change::Evidence)) {
        mostListed_ = pageLength();
    }
    mostListed_ = std::max(mostListed_, static_cast<std::size_t>(requestedPlace_));
    if (changes.testFlag(Change::Replaced)) {
        wantsGrid_.reset();
    }
    if (wishes_) {
        wishes_->refresh(changes.testFlag(Change::Replaced));
    }
    if (terms_) {
        goal_->refresh(changes);
        terms_->setVisible(document().subject().instanceIsWhole());
        terms_->refresh();
    }
}

ReasonRequest ReasonPanel::request() const {
    ReasonRequest wanted{kind_, mostListed_};
    if (wishes_) {
        wanted.wishes = wishes_->wishes();
    }
    if (terms_ && document().subject().instanceIsWhole()) {
        wanted.terms = changeTerms(*document().project());
        wanted.wanted = goal_->wanted();
    }
    return wanted;
}

std::tuple<AnswerPtr, std::optional<Basis>, Instance> ReasonPanel::answerKey() const {
    const AnswerPtr answer = answers_.current();
    if (answer && needsRecourse(request(), *answer)) {
        return {nullptr, answer->basis, answer->instance};
    }
    return {answer, std::nullopt, Instance()};
}

void ReasonPanel::refresh(Changes changes) {
    followHighlight();
    makeRoomForTheList();
    if (!document().classifierProblem().isEmpty()) {
        presentNothing({});
        requireClassifier(*emptyState_);
        return;
    }
    refreshChoices(changes);
    const AnswerPtr answer = answers_.ask();
    if (!answer) {
        presentNothing(answers_.failure() ? answers_.failure()->text : answers_.isDue() ? QString() : tr("Searching…"));
    } else if (answer == answers_.current() && requireReasons(*answer)) {
        const auto list = [wanted = request(), answer, project = document().project()](const Control& control) {
            return listReasons(wanted, answer, *project, control);
        };
        if (const auto page = pages_.request(list)) {
            present(page);
        } else if (pages_.failure()) {
            presentNothing(pages_.failure()->text);
        } else if (!pages_.isDue() && page_ && page_->request.most < mostListed_) {
            status_->setText(tr("Searching…"));
        } else if (!pages_.isDue()) {
            presentNothing(tr("Searching…"));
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
    } else if (answer.decision == notKnown) {
        emptyState_->showMessage(answers_.running()
                                     ? tr("Checking whether the unobserved features can still change the decision…")
                                     : tr("It is not known whether the unobserved features can change the decision."));
    } else if (!answer.hasReasons() || (kind_ == Kind::MinimumCardinality && !isWhole(answer.instance))) {
        emptyState_->showMessage(answer.hasReasons()
                                     ? tr("An MC explanation needs a state for every feature.")
                                     : tr("The decision still depends on unobserved features. Choose states for them."),
                                 tr("Fill In Typical States"), [this] { fillInTypicalStates(document()); });
    } else if (kind_ == Kind::Contrastive && answer.robustness.isConstant()) {
        emptyState_->showMessage(tr("Nothing would: every possible instance gets this decision."));
    } else if (request().wanted == answer.decision) {
        presentNothing(tr("The instance has this decision already."));
    } else {
        return true;
    }
    return false;
}

void ReasonPanel::presentNothing(const QString& why) {
    page_.reset();
    list_->setReasons({});
    list_->setPlaceholder(why);
    status_->clear();
    stop_->hide();
    more_->hide();
    chooseForm();
    followHighlight();
    emptyState_->showContent();
}

void ReasonPanel::present(const std::shared_ptr<const ReasonPage>& page) {
    if (const auto before = std::exchange(page_, page); before != page) {
        const bool hadSelection = list_->selectedReason() != nullptr;
        list_->setReasons(page->reasons);
        if (grid_) {
            grid_->setReasons(page->reasons, page->answer->instance,
                              Wording(document().network(), document().classifier()));
        } else {
            terms_->setPage(*page);
        }
        followHighlight();
        if (hadSelection && !list_->selectedReason() && document().pointing().highlight().kind == kind_) {
            document().pointing().setHighlight({}); // it held for other baselines or terms, or has been bettered
        }
    }
    const QString status = page->status(answers_.running());
    list_->setPlaceholder(page->reasons.empty() ? status : QString());
    status_->setText(page->reasons.empty() ? QString() : status);
    const bool growing = !page->complete && page->followsAnswer && answers_.running();
    stop_->setVisible(growing);
    more_->setVisible(page->hasMore() && !growing);
    chooseForm();
    emptyState_->showContent();
    if (baselines_) {
        baselines_->refresh(page->answer->decision);
    }
    if (requestedPlace_ > 0 && !growing) {
        list_->setCurrentRow(std::exchange(requestedPlace_, 0) - 1, QItemSelectionModel::ClearAndSelect);
    }
}

void ReasonPanel::chooseForm() {
    if (!grid_) {
        return;
    }
    const std::vector<ListedReason>& reasons = list_->reasons();
    const bool hasFeatures = !reasons.empty() && !reasons.front().highlight.features.empty();
    const bool asGrid = hasFeatures && wantsGrid_.value_or(ReasonGrid::suits(reasons));
    list_->setHidden(asGrid);
    grid_->setVisible(asGrid);
    gridButton_->setEnabled(hasFeatures);
    gridButton_->setText(asGrid ? tr("As Sentences") : tr("As a Grid"));
}

void ReasonPanel::highlightSelection() {
    if (const ListedReason* reason = currentReason()) {
        document().pointing().setHighlight(reason->highlight);
        if (terms_) {
            terms_->bringUp(reason->highlight.features);
        }
    } else if (document().pointing().highlight().kind == kind_) {
        document().pointing().setHighlight({});
    }
}

void ReasonPanel::followHighlight() {
    list_->follow(document().pointing().highlight());
    const ListedReason* reason = list_->selectedReason();
    apply_->setEnabled(reason != nullptr);
    if (terms_) {
        terms_->setMarked(reason ? reason->highlight.features : FeatureSet());
        return;
    }
    grid_->follow(reason ? list_->currentRow() : -1, selectedFeature(document()));
}

void ReasonPanel::requestSelection(const ExplanationChoice& choice) {
    requestedPlace_ = choice.kind == kind_ ? choice.place : 0;
    if (choice.kind == Kind::None && document().pointing().highlight().kind == kind_) {
        document().pointing().setHighlight({});
    }
    refreshLater();
}

} // namespace oddscope::ui
