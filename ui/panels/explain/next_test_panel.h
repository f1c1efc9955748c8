#pragma once

#include "core/advice/next_tests.h"
#include "core/advice/same_decision.h"
#include "ui/document/panel.h"
#include "ui/document/weighing.h"

class QBoxLayout;
class QLabel;

namespace oddscope::ui {

class Confidence;
class Headline;
class LinkTable;
class TestTable;

/// A diagnosis test by test: the decision so far, whether to stop, and what to observe next.
class NextTestPanel : public Panel {
    Q_OBJECT

public:
    explicit NextTestPanel(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool requireRanking(const TestRanking* ranking);
    /// The most probable decisions, where there are too many to read off the headline.
    QString leaders(const Classification& classification) const;
    void presentStanding(const Consultation& present);
    void presentResults();
    void chooseTest(int row);
    void enter(int feature, int state);

    Answers& answers_;
    Confidence& confidence_;
    Steady<TestRanking> ranking_;
    Steady<SameDecision> same_;
    std::shared_ptr<const TestRanking> shown_;

    EmptyState* emptyState_ = nullptr;
    Headline* headline_;
    QLabel* verdict_;
    QLabel* standing_;
    TestTable* tests_;
    QLabel* resultsHeading_;
    LinkTable* results_;
    QBoxLayout* body_;
};

} // namespace oddscope::ui
