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
class FeatureList;

/// The Document's instance: a state per feature, the decision that they give, and ways to pick and keep instances.
/// It needs no diagram, but says more with one.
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

    Answers& answers_;
    EmptyState* emptyState_ = nullptr;
    DecisionSummary* summary_;
    Banner* notice_;
    FeatureList* features_;
    QLabel* heading_;
    QLabel* roleHeading_;
    QLabel* legend_;
    QList<QToolButton*> pickButtons_;
    EvidenceNotes* notes_;
    QToolButton* back_;
    QToolButton* forward_;
    Derived<QString> conflict_;
    Derived<Marks> marks_;
};

} // namespace oddscope::ui
