#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class SensitivityWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SensitivityWorkspace(Document& document);
};

} // namespace oddscope::ui
