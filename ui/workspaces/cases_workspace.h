#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class CasesWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit CasesWorkspace(Document& document);
};

} // namespace oddscope::ui
