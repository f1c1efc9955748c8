#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class ExplainWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExplainWorkspace(Document& document);
};

} // namespace oddscope::ui
