#pragma once

#include "ui/document/panel.h"

class QLabel;
class QListWidget;
class QPushButton;
class QToolButton;

namespace oddscope::ui {

/// The order of the diagram's rows, to drag about or to minimise, with the size that comes of it.
class FeatureOrder : public Panel {
    Q_OBJECT

public:
    explicit FeatureOrder(Document& document);

protected:
    void refresh(Changes changes) override;

private:
    QToolButton* makeMoveButton(int step);
    /// The variables as they are listed.
    std::vector<int> listed() const;
    void setOrder(const std::vector<int>& variables);
    void showSize();

    EmptyState* state_;
    QListWidget* list_;
    QLabel* size_;
    QPushButton* minimise_;
    QPushButton* automatic_;
    std::uint64_t nodes_ = 0;
    std::uint64_t nodesBefore_ = 0; ///< in the order before this one; 0 when there was none
    std::vector<int> order_;
};

} // namespace oddscope::ui
