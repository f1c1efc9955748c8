#pragma once

#include "core/network/project.h"
#include "ui/document/panel.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace oddscope::ui {

class FeatureChooser;
class ThresholdSlider;

/// Makes the network a classifier: its classes, its rule, its features and their order, and how to compile it.
class ClassifierPanel : public Panel {
    Q_OBJECT

public:
    explicit ClassifierPanel(Document& document);

    /// Says that the classifier is a suggestion, which does without the features `leftOut`, and shows the others.
    void noteSuggested(const std::vector<int>& leftOut);

protected:
    void refresh(Changes changes) override;

private:
    void showClasses();
    QWidget* makeClassRow(int place);
    void showRule();
    /// Puts `variable` at `place` among the classes, or with -1 takes that place away.
    void chooseClass(int place, int variable);
    void chooseRule(Rule rule);

    EmptyState* state_;
    QVBoxLayout* classRows_;
    QFormLayout* form_;
    QComboBox* rule_;
    QComboBox* positive_;
    ThresholdSlider* threshold_;
    QComboBox* method_;
    QLabel* problem_;
    FeatureChooser* features_;
    QToolButton* suggest_;
    std::vector<int> shownClasses_;
    bool addingClass_ = false; ///< an empty row waits for the next class variable
};

} // namespace oddscope::ui
