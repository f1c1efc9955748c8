#include "ui/panels/explain/next_test_panel.h"

#include "core/network/edit/terms.h"
#include "ui/common/advice_text.h"
#include "ui/common/empty_state.h"
#include "ui/common/link_table.h"
#include "ui/common/scrolling.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/confidence.h"
#include "ui/document/document.h"
#include "ui/panels/explain/headline.h"
#include "ui/panels/explain/test_table.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QEvent>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {

NextTestPanel::NextTestPanel(Document& document, QWidget* parent)
    : Panel(document, modelChanges | Change::Saved | Change::Evidence | Change::Compilation | Change::CompileState,
            parent),
      answers_(Answers::of(document)), confidence_(Confidence::of(document)),
      ranking_([&document] { return std::pair(Consultation::of(document), testCosts(*document.project())); }),
      same_([&document] { return Consultation::of(document); }), headline_(new Headline),
      verdict_(named(headingLabel(), "stopVerdict", {})), standing_(named(plainLabel(), "standing", {})),
      tests_(new TestTable(document)), resultsHeading_(named(headingLabel(), "resultsHeading", {})),
      results_(new LinkTable("testResults", tr("The results that the chosen test may have"))), body_(new QVBoxLayout) {
    identify(this, "nextTests", tr("What to observe next"));
    setHelpTopic(this, "explain#what-to-observe-next");
    resultsHeading_->setMinimumWidth(1); // a long name must not widen the panel
    standing_->setAlignment(Qt::AlignTop);
    results_->setTextElideMode(Qt::ElideMiddle);
    results_->viewport()->installEventFilter(this);

    auto* stopping = new QHBoxLayout;
    stopping->addWidget(verdict_, 1);
    stopping->addWidget(hintLabel(tr("Confidence")));
    stopping->addWidget(confidence_.makeBox("stopConfidence"));
    auto* entering = new QVBoxLayout;
    entering->setSpacing(4);
    entering->addWidget(resultsHeading_);
    entering->addWidget(results_, 1);
    entering->addStretch();
    auto* ranked = new QVBoxLayout;
    ranked->addWidget(tests_, 1);
    ranked->addStretch();
    body_->setSpacing(12);
    body_->addLayout(ranked, 1);
    body_->addLayout(entering);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 10, 10, 6);
    layout->addWidget(headline_);
    layout->addLayout(stopping);
    layout->addWidget(standing_);
    layout->addLayout(body_, 1);
    emptyState_ = fillWith(scrolling(content));

    connect(tests_, &TestTable::chosen, this, &NextTestPanel::chooseTest);
    connect(&confidence_, &Confidence::changed, this, &NextTestPanel::refreshLater);
    watch(answers_);
    watch(ranking_);
    watch(same_);
}

void NextTestPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    const bool low = width() > height() * 3 / 2 && width() > 44 * fontMetrics().height();
    body_->setDirection(low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    body_->setStretch(0, low ? 4 : 0);
    body_->setStretch(1, 3);
    tests_->setSizePolicy(QSizePolicy::Expanding, low ? QSizePolicy::Ignored : QSizePolicy::Preferred);
}

/// The second half of a double click would enter a result of the next test.
bool NextTestPanel::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick || Panel::eventFilter(watched, event);
}

void NextTestPanel::refresh(Changes changes) {
    if (changes.testAnyFlags(Change::Structure | Change::Theme)) {
        shown_.reset();
    }
    const std::optional<Consultation> present = Consultation::of(document());
    if (!present) {
        requireClassifier(*emptyState_);
        return;
    }
    if (document().subject().instanceIsWhole()) {
        emptyState_->showMessage(tr("Every feature is observed, so there is nothing left to test."),
                                 tr("Start With No Findings"), [this] { document().subject().clearEvidence(); });
        return;
    }
    const auto ranking =
        ranking_.request([of = *present, costs = testCosts(*document().project())](const Control& control) {
            return rankTests(of.network(), of.classifier(), of.instance, costs, control);
        });
    if (ranking_.isDue() || !requireRanking(ranking.get())) {
        return;
    }
    if (std::exchange(shown_, ranking) != ranking) {
        const int decision = ranking->classification.decision;
        const Wording wording(document().network(), document().classifier());
        headline_->present(decision,
                           tr("So far: %1").arg(wording.headline(decision, headlinePosterior(ranking->classification))),
                           leaders(ranking->classification));
        tests_->setRanking(*ranking);
        presentResults();
    }
    presentStanding(*present);
    emptyState_->showContent();
}

bool NextTestPanel::requireRanking(const TestRanking* ranking) {
    if (!ranking) {
        emptyState_->showMessage(ranking_.failure() ? ranking_.failure()->text : tr("Ranking the tests…"));
    } else if (ranking->classification.decision == impossible) {
        emptyState_->showMessage(tr("These findings are impossible together. Change a state."));
    } else {
        return true;
    }
    return false;
}

QString NextTestPanel::leaders(const Classification& classification) const {
    constexpr std::size_t mostLeaders = 3;
    if (classification.posteriors.size() <= 2) {
        return {};
    }
    std::vector<int> rivals(classification.posteriors.size());
    std::iota(rivals.begin(), rivals.end(), 0);
    std::erase_if(rivals,
                  [&](int rival) { return rival == classification.decision || classification.posteriors[rival] == 0; });
    std::ranges::stable_sort(rivals, std::greater(), [&](int rival) { return classification.posteriors[rival]; });
    rivals.resize(std::min(rivals.size(), mostLeaders));
    QStringList parts;
    for (const int rival : rivals) {
        parts.append(QStringLiteral(u"%1\u00a0(%2)")
                         .arg(document().decisionNames()[rival], localPercent(classification.posteriors[rival])));
    }
    return parts.isEmpty() ? QString() : tr("Next most probable: %1").arg(parts.join(QStringLiteral(u" · ")));
}

void NextTestPanel::presentStanding(const Consultation& present) {
    answers_.ask();
    const auto found = same_.request([present](const Control& control) {
        return sameDecision(present.network(), present.classifier(), present.instance, {}, control);
    });
    // Two lines are kept for it, so that the tests stay where they are.
    standing_->setMinimumHeight(2 * standing_->fontMetrics().lineSpacing() + 2);
    verdict_->setPalette({});
    if (!found) {
        verdict_->clear();
        standing_->setText(same_.failure() ? same_.failure()->text
                           : same_.isDue() ? QString()
                                           : tr("Working out whether it will stand…"));
        return;
    }
    SameDecision same = *found;
    if (const AnswerPtr answer = answers_.current()) {
        same.learn(answer->decision);
    }
    const Stop stop = whetherToStop(same, confidence_.value());
    // In the order of Stop.
    const QStringList verdicts = {
        tr("You can stop: it is guaranteed."), tr("You can stop: it is safe at this confidence."),
        tr("Keep testing: it is too close to call."), tr("Keep testing: it is not safe yet.")};
    verdict_->setText(verdicts[static_cast<int>(stop)]);
    if (stop == Stop::Guaranteed || stop == Stop::Safe) {
        QPalette colors;
        colors.setColor(QPalette::WindowText, theme().good);
        verdict_->setPalette(colors);
    }
    standing_->setText(stop == Stop::Guaranteed
                           ? tr("No results of the other tests can change this decision.")
                           : tr("The chance that all the other tests would leave this decision as it is (the "
                                "same-decision probability) is %1.")
                                 .arg(localChance(same.probability)));
}

void NextTestPanel::presentResults() {
    constexpr int mostResultsInView = 7;
    const NextTest& test = shown_->tests[std::max(tests_->currentRow(), 0)];
    const int variable = document().classifier().features[test.feature];
    resultsHeading_->setText(tr("Enter the result of %1").arg(document().displayNames()[variable]));
    results_->setColumns({tr("Result"), tr("The decision would be"), tr("Chance")}, 1, {2});
    for (int state = 0; state < std::ssize(test.results); ++state) {
        const TestResult& result = test.results[state];
        const QString name = toQt(document().network()[variable].states[state]);
        const bool possible = result.decision != impossible;
        const int row =
            results_->addRow({name,
                              possible ? QStringLiteral("%1 (%2)").arg(document().decisionNames()[result.decision],
                                                                       localPercent(result.posterior))
                                       : tr("impossible"),
                              localPercent(result.probability)});
        results_->item(row, 1)->setIcon(classIcon(result.decision));
        results_->setLink(row, 0, name, [this, feature = test.feature, state] { enter(feature, state); });
    }
    // A result that stayed selected would look as if it were entered, and a held Enter would enter it.
    results_->setCurrentIndex({});
    results_->clearSelection();
    results_->fitHeight(mostResultsInView);
    results_->setMinimumHeight(std::min(results_->maximumHeight(), 8 * fontMetrics().height()));
}

void NextTestPanel::chooseTest(int row) {
    if (row >= 0 && shown_ && shown_ == ranking_.current()) {
        presentResults();
        document().pointing().setHighlight({Highlight::Kind::Findings, {shown_->tests[row].feature}});
    }
}

void NextTestPanel::enter(int feature, int state) {
    if (shown_ && shown_ == ranking_.current()) {
        document().subject().observe(document().classifier().features[feature], state);
    }
}

} // namespace oddscope::ui
