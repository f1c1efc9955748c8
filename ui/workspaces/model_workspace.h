#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class ModelWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ModelWorkspace(Document& document);
};

} // namespace oddscope::ui
