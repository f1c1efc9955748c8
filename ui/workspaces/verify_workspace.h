#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class VerifyWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit VerifyWorkspace(Document& document);
};

} // namespace oddscope::ui
