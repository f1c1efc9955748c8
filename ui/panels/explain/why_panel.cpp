#include "ui/panels/explain/why_panel.h"

#include "core/explain/feature_sets.h"
#include "core/explain/partial.h"
#include "ui/common/advice_text.h"
#include "ui/common/empty_state.h"
#include "ui/common/scrolling.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/choice_report.h"
#include "ui/document/confidence.h"
#include "ui/document/document.h"
#include "ui/document/filling_in.h"
#include "ui/panels/explain/headline.h"
#include "ui/panels/explain/reason_card.h"
#include "ui/panels/explain/selected_feature.h"
#include "ui/panels/explain/weight_chart.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QToolButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr std::size_t mostClausesOfWhy = 10;
constexpr int strongestWeights = 8;
constexpr double secondsToWiden = 10;

Highlight highlightOfFindings(Highlight::Kind kind, const FeatureSet& features, const Instance& instance) {
    return {kind, features, keepingOnly(instance, features)};
}

QLayout* sectionHeading(const QString& title, std::initializer_list<QWidget*> beside) {
    QLabel* heading = headingLabel(title);
    heading->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 10, 0, 0);
    row->addWidget(heading);
    for (QWidget* widget : beside) {
        if (auto* label = qobject_cast<QLabel*>(widget)) {
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            label->setMinimumWidth(1);
        }
        row->addWidget(widget, widget == *beside.begin() ? 1 : 0);
    }
    return row;
}

} // namespace

WhyPanel::WhyPanel(Document& document, QWidget* parent)
    : Panel(document,
            modelChanges | Change::Saved | Change::Evidence | Change::Compilation | Change::CompileState |
                Change::Highlight | Change::Selection,
            parent),
      answers_(Answers::of(document)), weighing_(Weighing::of(document)), confidence_(Confidence::of(document)),
      probable_([this, &document] { return std::pair(Consultation::of(document), confidence_.value()); }),
      widened_([this, &document] {
          const AnswerPtr answer = answers_.current();
          return std::tuple(Basis::of(document), document.subject().instance(), answer ? answer->reason : FeatureSet(),
                            document.project()->intervals);
      }),
      headline_(new Headline), probableCard_(new ReasonCard("probableReason", document.pointing())),
      guaranteeCard_(new ReasonCard("guarantee", document.pointing())),
      chart_(named(new WeightChart, "weightChart", tr("The weight of each finding"))), body_(new QVBoxLayout) {
    identify(this, "why", tr("Why"));
    setHelpTopic(this, "explain#why");
    widened_.job().setTimeLimit(secondsToWiden);

    auto* content = new QWidget;
    content->setLayout(body_);
    body_->setContentsMargins(10, 10, 10, 6);
    body_->addLayout(makeReasons());
    body_->addLayout(makeWeights(), 1);
    emptyState_ = fillWith(scrolling(content));

    connect(chart_, &WeightChart::chosen, this, &WhyPanel::chooseFinding);
    connect(&confidence_, &Confidence::changed, this, &WhyPanel::refreshLater);
    document.subject().caseRow.follow(this, [this](const CaseOrigin&) { refreshLater(); });
    watch(answers_);
    watch(weighing_);
    watch(probable_);
    watch(widened_);
    connectLessons();
}

void WhyPanel::connectLessons() {
    using Kind = Highlight::Kind;
    document().navigation().explanation.follow(this, [this](const ExplanationChoice& choice) {
        wantedCard_ = choice == ExplanationChoice{Kind::Probable}     ? probableCard_
                      : choice == ExplanationChoice{Kind::Sufficient} ? guaranteeCard_
                                                                      : nullptr;
        refreshLater();
    });
    reportChoice<ExplanationChoice>(this, [this](ExplanationChoice& choice) {
        choice.kind = probableCard_->isChecked()    ? Kind::Probable
                      : guaranteeCard_->isChecked() ? Kind::Sufficient
                                                    : Kind::None;
    });
}

QLayout* WhyPanel::makeReasons() {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addWidget(headline_);
    layout->addLayout(
        sectionHeading(tr("Probable reason"), {hintLabel(tr("Confidence")), confidence_.makeBox("whyConfidence")}));
    layout->addWidget(probableCard_);
    layout->addLayout(sectionHeading(tr("Guarantee"), {hintLabel(tr("a sufficient reason, widened"))}));
    layout->addWidget(guaranteeCard_);
    layout->addStretch();
    return layout;
}

QLayout* WhyPanel::makeWeights() {
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    moreWeights_ = named(new QToolButton, "moreWeights", {});
    connect(moreWeights_, &QToolButton::clicked, this, [this] {
        showsEveryWeight_ = !showsEveryWeight_;
        foldWeights();
    });
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addLayout(sectionHeading(tr("Weight of each finding"), {hintLabel(tr("◂ against · for ▸"))}));
    layout->addWidget(chart_, 1);
    layout->addWidget(moreWeights_, 0, Qt::AlignLeft);
    layout->addStretch();
    return layout;
}

void WhyPanel::foldWeights() {
    const bool many = chart_->count() > strongestWeights + 2; // the button itself takes the room of a bar or two
    chart_->showFirst(many && !showsEveryWeight_ ? strongestWeights : chart_->count());
    moreWeights_->setVisible(many);
    moreWeights_->setText(showsEveryWeight_ ? tr("Show Only the Strongest")
                                            : tr("Show All %L1 Findings").arg(chart_->count()));
}

/// Above the diagram there is width to spare, and no height.
void WhyPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    const bool low = width() > height() * 3 / 2 && width() > 40 * fontMetrics().height();
    body_->setDirection(low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    body_->setSpacing(low ? 12 : 4);
    body_->setStretch(0, low ? 4 : 0);
    body_->setStretch(1, 3);
}

void WhyPanel::refresh(Changes changes) {
    if (changes.testFlag(Change::Structure)) {
        charted_.reset();
    }
    if (!document().classifierProblem().isEmpty()) {
        requireClassifier(*emptyState_);
        return;
    }
    answers_.ask();
    const Weighing::Ptr weights = weighing_.ask();
    if (weighing_.isDue() || !requireFindings(weights)) {
        return;
    }
    const Wording wording(document().network(), document().classifier(), mostClausesOfWhy);
    const int decision = weights->classification.decision;
    headline_->present(decision, wording.headline(decision, headlinePosterior(weights->classification)),
                       circumstances());
    if (std::exchange(charted_, weights) != weights) {
        chart_->setWeights(*weights, weights->weighed.instance, wording);
    }
    foldWeights();
    presentProbable(*weights, wording);
    presentGuarantee(*weights, wording);
    probableCard_->follow();
    guaranteeCard_->follow();
    if (wantedCard_ && !wantedCard_->isChecked()) {
        wantedCard_->click(); // which does nothing while it has no reason
    }
    wantedCard_ = wantedCard_ && !wantedCard_->isChecked() ? wantedCard_ : nullptr;
    chart_->follow(document().pointing().highlight().features, selectedFeature(document()));
    emptyState_->showContent();
}

/// Where there is nothing to explain, says why and what to do.
bool WhyPanel::requireFindings(const Weighing::Ptr& weights) {
    if (!weights) {
        emptyState_->showMessage(weighing_.failure() ? weighing_.failure()->text : tr("Weighing the findings…"));
    } else if (weights->classification.decision == impossible) {
        emptyState_->showMessage(tr("This instance is impossible, so it has no decision to explain. Change a state."));
    } else if (weights->findings.empty()) {
        emptyState_->showMessage(
            tr("Nothing is observed yet. Choose states on the left, or begin with a typical case."),
            tr("Fill In Typical States"), [this] { fillInTypicalStates(document()); });
    } else {
        return true;
    }
    return false;
}

QString WhyPanel::circumstances() const {
    const Classifier& classifier = document().classifier();
    const Instance instance = document().subject().instance();
    QStringList lines;
    if (const auto row = document().subject().presentRow()) {
        lines.append(tr("Line %1 of %2.").arg(QString::number(row->line), row->fileName));
        if (!row->trueClass.isEmpty()) {
            lines.append(tr("Its true class is “%1”.").arg(row->trueClass));
        }
    }
    if (!isWhole(instance)) {
        lines.append(
            tr("Observed so far: %1 of %2 features.").arg(observedFeatures(instance).size()).arg(instance.size()));
    }
    if (classifier.rule == Rule::Threshold && classifier.threshold != 0.5) {
        const Variable& variable = document().network()[classifier.classes.front()];
        lines.append(tr("“%1” is decided from a probability of %2.")
                         .arg(toQt(variable.states[classifier.positiveState]), localThreshold(classifier.threshold)));
    }
    return lines.join(u' ');
}

void WhyPanel::presentProbable(const WeighedFindings& weights, const Wording& wording) {
    const auto reason = probable_.request([of = weights.weighed, wanted = confidence_.value()](const Control& control) {
        return probableReason(of.network(), of.classifier(), {of.instance, wanted}, control);
    });
    const Instance& instance = weights.weighed.instance;
    Pointing& pointing = document().pointing();
    if (!reason) {
        if (probable_.isDue()) {
            probableCard_->suspend();
        } else {
            probableCard_->setNothing(probable_.failure() ? probable_.failure()->text : QString());
        }
        return;
    }
    Highlight highlight;
    if (reason->features) {
        highlight = highlightOfFindings(Highlight::Kind::Probable, *reason->features, instance);
        probableCard_->setReason(wording.probable(strongestFirst(*reason->features, weights.pulls(instance.size())),
                                                  instance, reason->probability),
                                 reason->cutShort ? tr("It may have findings to spare.") : QString(), highlight);
    } else {
        probableCard_->setNothing(reason->exhaustive
                                      ? tr("None: no choice of these findings reaches this confidence.")
                                      : tr("No choice of these findings was found that reaches this confidence."));
    }
    if (pointing.highlight().kind == Highlight::Kind::Probable) {
        pointing.setHighlight(highlight); // it follows the confidence
    }
}

void WhyPanel::presentGuarantee(const WeighedFindings& weights, const Wording& wording) {
    const AnswerPtr answer = answers_.current();
    if (!answer && answers_.isDue()) {
        guaranteeCard_->suspend();
        return;
    }
    if (!answer || !answer->hasReasons()) {
        guaranteeCard_->setNothing(
            answers_.failure() ? answers_.failure()->text
            : answer && answer->decision == stillOpen
                ? tr("None yet: the unobserved features can still change the decision. The Next Test tab tells "
                     "which to observe first.")
            : answers_.running() ? QString()
                                 : tr("It is not known whether the unobserved features can change the decision."));
        return;
    }
    // A reason that is about to get shorter is not worth widening.
    if (answer->provenMinimal || !answers_.running()) {
        widened_.request([answer, project = document().project()](const Control& control) {
            return widenReason(*answer->basis.reasoner(), *answer, answer->reason, project->intervals, control);
        });
    }
    if (widened_.isDue()) {
        guaranteeCard_->suspend();
        return;
    }
    WidenedReason reason;
    if (const auto widened = widened_.current()) {
        reason = *widened;
    } else {
        for (const int feature : answer->reason) {
            reason.conditions.push_back({feature, {answer->instance[feature]}});
        }
    }
    reason.conditions =
        strongestFirst(reason.conditions, weights.pulls(answer->instance.size()), &WideCondition::feature);
    guaranteeCard_->setReason(wording.widened(*document().project(), reason, answer->decision), guaranteeNote(*answer),
                              highlightOfFindings(Highlight::Kind::Sufficient, answer->reason, answer->instance));
}

QString WhyPanel::guaranteeNote(const Answer& answer) const {
    const QString note = answer.provenShortest  ? tr("Proven, and none is shorter.")
                         : answer.provenMinimal ? tr("Proven, though a shorter one may exist.")
                                                : tr("Proven, though it may have features to spare.");
    return answers_.running() && !answer.provenShortest ? note + u' ' + tr("Still searching…") : note;
}

void WhyPanel::chooseFinding(int feature) {
    Pointing& pointing = document().pointing();
    if (feature < 0 || charted_ != weighing_.current()) {
        pointing.setHighlight({});
        return;
    }
    // Within a highlighted guarantee the choice asks for the feature's witness.
    if (pointing.highlight().kind != Highlight::Kind::Sufficient ||
        std::ranges::count(pointing.highlight().features, feature) == 0) {
        pointing.setHighlight({Highlight::Kind::Findings, {feature}});
    }
    pointing.selectVariables({document().classifier().features[feature]});
}

} // namespace oddscope::ui
