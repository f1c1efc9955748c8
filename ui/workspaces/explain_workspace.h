#pragma once

#include "ui/workspaces/workspace.h"

class QSplitter;
class QTabWidget;

namespace oddscope::ui {

class ExplainWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExplainWorkspace(Document& document);

    /// Where three columns would be squeezed, as beside a lesson, the diagram moves below the answers, and the network
    /// becomes one of their tabs.
    void arrange() override;

private:
    QTabWidget* tabs_;
    QWidget* network_ = nullptr;
    QSplitter* pictures_ = nullptr;
    QSplitter* main_ = nullptr;
};

} // namespace oddscope::ui
