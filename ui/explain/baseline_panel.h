#pragma once

#include "ui/document/panel.h"

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace oddscope {
struct Project;
}

namespace oddscope::ui {

/// Shows each feature's baseline for MC explanations, and lets the user choose another.
class BaselinePanel : public Panel {
    Q_OBJECT

public:
    explicit BaselinePanel(Document& document, QWidget* parent = nullptr);

    /// A line that says which baselines hold when `decision` is explained.
    static QString summary(const Project& project, int decision);

protected:
    void refresh(Changes changes) override;

private:
    void rebuild();
    void choose(int variable, int state);

    QTreeWidget* table_;
    QList<QComboBox*> choices_; ///< by feature; the first entry of each is the default
    QPushButton* reset_;
};

} // namespace oddscope::ui
