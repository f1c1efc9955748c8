#pragma once

#include "ui/document/panel.h"
#include "ui/jobs/job.h"

#include <optional>

class QLabel;
class QToolButton;

namespace oddscope::ui {

class Banner;
class DecisionSummary;
class EvidenceNotes;
class FeatureList;
class FindingsSource;

/// The Document's instance: a state per feature, the decision that they give, and ways to pick and keep instances.
/// It needs no diagram, but says more with one.
class InstancePanel : public Panel {
    Q_OBJECT

public:
    explicit InstancePanel(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;

private:
    QLayout* makeButtons();
    QToolButton* makeHistoryButton(const char* name, const QString& purpose, int steps);
    /// Looks for the findings that make the instance impossible, if it is.
    void findConflict();

    FindingsSource& source_;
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
    Job conflictJob_;
    std::optional<QString> conflict_; ///< empty while it is being looked for
};

} // namespace oddscope::ui
