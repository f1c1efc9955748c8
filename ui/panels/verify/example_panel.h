#pragma once

#include "ui/document/panel.h"
#include "ui/jobs/derived.h"

class QLabel;
class QPushButton;

namespace oddscope {
struct InstancePair;
} // namespace oddscope

namespace oddscope::ui {

/// Makes the first the Document's instance, and has every view draw the second beside it.
void showPair(Document& document, const InstancePair& pair);

/// The instance in words, below the diagram, and what is different in the second instance of a pair.
class ExamplePanel : public Panel {
    Q_OBJECT

public:
    explicit ExamplePanel(Document& document);

protected:
    void refresh(Changes changes) override;

private:
    void describe(int decision, std::optional<int> secondDecision);

    Derived<std::pair<int, int>> decisions_; ///< of both instances, where no diagram tells them
    QLabel* first_;
    QLabel* second_;
    QPushButton* swap_;
    QPushButton* explain_;
};

} // namespace oddscope::ui
