#pragma once

#include "ui/workspaces/workspace.h"

class QSplitter;

namespace oddscope::ui {

class ExplainWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExplainWorkspace(Document& document);

    /// Where three columns would squeeze the diagram, as beside a lesson, the explanations move below it.
    void arrange() override;

private:
    QSplitter* side_ = nullptr;
    QSplitter* main_ = nullptr;
};

} // namespace oddscope::ui
