#pragma once

#include "ui/document/panel.h"

class QLabel;
class QToolButton;

namespace oddscope::ui {

class Banner;
class DecisionSummary;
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

    FindingsSource& source_;
    EmptyState* emptyState_ = nullptr;
    DecisionSummary* summary_;
    Banner* notice_;
    FeatureList* features_;
    QLabel* roleHeading_;
    QLabel* legend_;
    QList<QToolButton*> pickButtons_;
};

} // namespace oddscope::ui
