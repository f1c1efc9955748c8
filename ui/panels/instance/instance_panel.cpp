#include "ui/panels/instance/instance_panel.h"

#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/answers.h"
#include "ui/document/document.h"
#include "ui/document/evidence_text.h"
#include "ui/document/weighing.h"
#include "ui/panels/instance/decision_summary.h"
#include "ui/panels/instance/evidence_notes.h"
#include "ui/panels/instance/feature_finder.h"
#include "ui/panels/instance/feature_list.h"
#include "ui/panels/instance/kept_menu.h"
#include "ui/panels/instance/pick_menu.h"

#include <QBoxLayout>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace oddscope::ui {
namespace {

constexpr int patienceMilliseconds = 300;

QString describeChoice(const Document& document, const QString& state, std::optional<int> leadsTo) {
    if (!leadsTo) {
        return state;
    }
    if (*leadsTo == impossible) {
        return InstancePanel::tr("Choosing %1 would make the instance impossible.").arg(state);
    }
    const QString pattern = document.subject().instanceIsWhole()
                                ? InstancePanel::tr("Choosing %1 would change the decision to %2.")
                                : InstancePanel::tr("Choosing %1 would guarantee %2.");
    return pattern.arg(state, document.decisionNames().value(*leadsTo));
}

FeatureRow describeFeature(const Document& document, int feature, const Answer* answer, std::span<const int> marks,
                           int standing) {
    const int variable = document.classifier().features[feature];
    FeatureRow row{variable, document.displayNames()[variable], toQt(document.network()[variable].states),
                   document.subject().evidence()[variable]};
    for (int state = 0; state < row.states.size(); ++state) {
        const int after = marks.empty() ? notKnown : marks[state];
        row.leadsTo.push_back(after != standing && after >= impossible ? std::optional(after) : std::nullopt);
        row.stateTips.append(describeChoice(document, row.states[state], row.leadsTo.back()));
    }
    if (answer && answer->hasReasons() && row.state != unobserved) {
        row.role = answer->roles[feature];
    }

    const Highlight& highlight = document.pointing().highlight();
    row.selected = std::ranges::count(document.pointing().selection().variables, variable) > 0;
    row.highlighted = std::ranges::count(highlight.features, feature) > 0;
    row.faded = !highlight.partial.empty() && !row.highlighted;
    const bool ownReason = highlight.kind != Highlight::Kind::None && highlight.kind != Highlight::Kind::Findings;
    row.inReason = ownReason ? row.highlighted : answer && std::ranges::binary_search(answer->reason, feature);
    if (feature < std::ssize(highlight.second) && highlight.second[feature] != row.state) {
        row.secondState = highlight.second[feature];
    }
    return row;
}

} // namespace

InstancePanel::InstancePanel(Document& document, QWidget* parent)
    : Panel(document,
            modelChanges | Change::Evidence | Change::Classification | Change::Compilation | Change::CompileState |
                Change::Selection | Change::Highlight,
            parent),
      answers_(Answers::of(document)), weighing_(Weighing::of(document)), summary_(new DecisionSummary),
      notice_(new Banner), features_(named(new FeatureList, "instanceFeatures", tr("The state of each feature"))),
      finder_(new FeatureFinder(features_)), heading_(headingLabel()), roleHeading_(hintLabel()), legend_(hintLabel()),
      notes_(new EvidenceNotes(document)),
      back_(makeHistoryButton("previousInstance", tr("Back to the previous instance (Alt+Left)"), -1)),
      forward_(makeHistoryButton("nextInstance", tr("Forward to the next instance (Alt+Right)"), 1)),
      conflict_([&document] { return document.revision(modelChanges | Change::Evidence); }),
      marks_([&document] { return std::pair(Basis::of(document), document.subject().instance()); }) {
    heading_->setObjectName("instanceHeading");
    identify(this, "instance", tr("Instance"));
    setHelpTopic(this, "explain#the-instance");
    notice_->setObjectName("pickNotice");
    roleHeading_->setAlignment(Qt::AlignRight);

    auto* headings = new QHBoxLayout;
    headings->setSpacing(2);
    headings->addWidget(heading_, 1);
    headings->addWidget(back_);
    headings->addWidget(forward_);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->addWidget(summary_);
    layout->addLayout(headings);
    layout->addLayout(makeButtons());
    layout->addWidget(notice_);
    layout->addWidget(finder_);
    layout->addWidget(roleHeading_);
    layout->addWidget(features_, 1);
    layout->addWidget(notes_); // below, so that the states stay under the pointer as notes come and go
    layout->addWidget(legend_);
    emptyState_ = fillWith(content);

    connect(features_, &FeatureList::stateChosen, this,
            [&document](int variable, int state) { document.subject().observe(variable, state); });
    connect(features_, &FeatureList::variableChosen, this,
            [&document](int variable) { document.pointing().selectVariables({variable}); });
    connect(finder_, &FeatureFinder::sortChanged, this, &InstancePanel::refreshLater);
    watch(answers_);
    watch(weighing_);
    watch(conflict_);
    watch(marks_);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Evidence | Change::Compilation)) {
            notice_->hide();
        }
    });
}

QToolButton* InstancePanel::makeHistoryButton(const char* name, const QString& purpose, int steps) {
    QToolButton* button = named(new QToolButton, name, purpose);
    button->setText(steps < 0 ? tr("Back") : tr("Forward"));
    button->setToolTip(purpose);
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, [this, steps] { document().subject().moveInHistory(steps); });
    return button;
}

QString InstancePanel::requestConflict() {
    const Subject& subject = document().subject();
    if (subject.classifying() || !subject.classification() || subject.classification()->decision != impossible) {
        return {};
    }
    const auto sentence =
        conflict_.request([model = document().effective(), instance = subject.instance()](const Control& control) {
            return describeConflict(model->network, toEvidence(model->network, model->classifier, instance), control);
        });
    return sentence ? *sentence : QString();
}

std::shared_ptr<const InstancePanel::Marks> InstancePanel::requestMarks(const AnswerPtr& answer) {
    if (answer && answer == answers_.current() && answer->decision != notKnown) {
        marks_.request([answer](const Control& control) {
            return Marks{answer, answer->basis.reasoner()->marks(answer->instance, control)};
        });
    }
    // While the answer is still the previous instance's, so are the marks.
    const auto marks = answers_.isDue() ? marks_.latest() : marks_.shown();
    return answer && marks && marks->answer->basis.isNumberedAs(answer->basis) ? marks : nullptr;
}

QLayout* InstancePanel::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto addButton = [row](const char* name, const QString& text, const QString& purpose, QMenu* menu = nullptr) {
        QToolButton* button = named(new QToolButton, name, purpose);
        button->setText(text);
        button->setToolTip(purpose);
        button->setMenu(menu);
        button->setAutoRaise(true);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
        return button;
    };
    auto* picker = new PickMenu(document(), this);
    addButton("pickInstance", tr("Pick"), tr("Pick an instance of a chosen decision"), picker);
    QToolButton* another = addButton("pickAgain", tr("Another"), tr("Pick another instance in the same way"));
    addButton("keptInstances", tr("Bookmarks"), tr("Name instances, and save them with the project"),
              new KeptMenu(document(), this));
    QToolButton* clear = addButton("clearInstance", tr("Clear"), tr("Withdraw every finding"));

    connect(another, &QToolButton::clicked, picker, &PickMenu::pickAgain);
    connect(clear, &QToolButton::clicked, this, [this] { document().subject().clearEvidence(); });

    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    connect(patience, &QTimer::timeout, this, [this, picker] {
        notice_->showNotice(Banner::Kind::Information, tr("Searching…"));
        notice_->addButton(tr("Cancel"), [picker] { picker->cancel(); });
    });
    connect(picker, &PickMenu::searchingChanged, this, [this, patience](bool searching) {
        notice_->hide();
        searching ? patience->start(patienceMilliseconds) : patience->stop();
    });
    connect(picker, &PickMenu::finished, this, [this](const QString& caveat) {
        if (!caveat.isEmpty()) {
            notice_->showNotice(Banner::Kind::Warning, caveat);
        }
    });
    return row;
}

void InstancePanel::refresh(Changes changes) {
    if (!requireClassifier(*emptyState_)) {
        features_->setRows({});
        return;
    }
    const AnswerPtr answer = answers_.ask();
    const auto marks = requestMarks(answer);
    summary_->present(document(), answer.get(), answers_.running(), requestConflict());
    notes_->refresh();
    heading_->setText(document().subject().exampleStates().empty() ? tr("Instance") : tr("Example instance"));
    back_->setEnabled(document().subject().canMoveInHistory(-1));
    forward_->setEnabled(document().subject().canMoveInHistory(1));

    if (changes.testFlag(Change::Replaced)) {
        finder_->clearSearch();
    }
    showFeatures(answer.get(), marks.get());
    if (changes.testFlag(Change::Highlight)) {
        features_->revealHighlight();
    }
    finder_->setVisible(isLongList(features_->rows()));
    legend_->setText(legend(answer.get(), marks.get()));
    legend_->setVisible(std::ranges::any_of(features_->rows(), [](const FeatureRow& row) {
        return std::ranges::any_of(row.leadsTo, [](std::optional<int> mark) { return mark.has_value(); });
    }));
}

void InstancePanel::showFeatures(const Answer* answer, const Marks* marks) {
    std::vector<FeatureRow> rows;
    for (int feature = 0; feature < std::ssize(document().classifier().features); ++feature) {
        rows.push_back(describeFeature(document(), feature, answer,
                                       marks ? std::span(marks->byState[feature]) : std::span<const int>(),
                                       marks ? marks->answer->decision : notKnown));
    }
    const bool byWeight = isLongList(rows) && features_->sort() == FeatureSort::Weight;
    if (const auto weights = byWeight ? weighing_.ask() : nullptr) {
        for (const FindingWeight& finding : weights->findings) {
            rows[finding.feature].weight = finding.pull;
        }
    }
    const bool noted = !isLongList(rows) || byWeight || features_->sort() == FeatureSort::Reason;
    for (FeatureRow& row : rows) {
        row.role = byWeight ? std::nullopt : row.role;
        row.noted = noted;
    }
    roleHeading_->setVisible(noted);
    features_->setRows(std::move(rows));
    roleHeading_->setText(byWeight ? tr("Weight") : tr("Needed for a guarantee"));
    roleHeading_->setToolTip(
        byWeight ? tr("How much a finding speaks for the decision, or against it.")
                 : tr("Whether every guarantee (sufficient reason) needs the feature, or some, or none."));
}

QString InstancePanel::legend(const Answer* answer, const Marks* marks) const {
    const bool whole = document().subject().instanceIsWhole();
    const bool allKnown = whole || (marks && std::ranges::count(marks->byState | std::views::join, notKnown) == 0);
    if (whole || (answer && answer->hasReasons())) {
        return allKnown ? tr("A shape marks where another state would change the decision.")
                        : tr("A shape marks where another state is known to change the decision.");
    }
    return allKnown ? tr("A shape marks where one more finding would settle the decision.")
                    : tr("A shape marks where one more finding is known to settle the decision.");
}

} // namespace oddscope::ui
