#pragma once

#include "ui/document/answers.h"
#include "ui/document/panel.h"

#include <optional>

class QLabel;
class QToolButton;

namespace oddscope::ui {

class Banner;
class DecisionSummary;
class EvidenceNotes;
class FeatureFinder;
class FeatureList;
class Weighing;

/// The Document's instance: a state per feature, the decision that they give, and ways to pick and keep instances.
class InstancePanel : public Panel {
    Q_OBJECT

public:
    explicit InstancePanel(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;

private:
    struct Marks {
        AnswerPtr answer; ///< about the instance that they are for
        StateMarks byState;
    };

    QLayout* makeButtons();
    QToolButton* makeHistoryButton(const char* name, const QString& purpose, int steps);
    /// The findings that make the instance impossible, once they are known, if it is.
    QString requestConflict();
    /// The latest that fit `answer`; may be null.
    std::shared_ptr<const Marks> requestMarks(const AnswerPtr& answer);
    void showFeatures(const Answer* answer, const Marks* marks);
    QString legend(const Answer* answer, const Marks* marks) const;

    Answers& answers_;
    Weighing& weighing_;
    EmptyState* emptyState_ = nullptr;
    DecisionSummary* summary_;
    Banner* notice_;
    FeatureList* features_;
    FeatureFinder* finder_;
    QLabel* heading_;
    QLabel* roleHeading_;
    QLabel* legend_;
    EvidenceNotes* notes_;
    QToolButton* back_;
    QToolButton* forward_;
    Derived<QString> conflict_;
    Steady<Marks> marks_;
};

} // namespace oddscope::ui
