#pragma once

#include <QMenu>

namespace oddscope::ui {

class Document;

/// Lists each feature's baseline for MC explanations, with a submenu to choose another.
class BaselineMenu : public QMenu {
    Q_OBJECT

public:
    BaselineMenu(Document& document, QWidget* parent);

    /// The decision that is explained, on which the defaults depend.
    void setDecision(int decision) { decision_ = decision; }
    /// A line that says which baselines hold.
    QString summary() const;

private:
    void fill();
    void addFeature(int variable, int usual, int chosen);
    void choose(int variable, int state);

    Document& document_;
    int decision_ = 0;
};

} // namespace oddscope::ui
