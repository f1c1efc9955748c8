#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class AlgorithmWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit AlgorithmWorkspace(Document& document);
};

} // namespace oddscope::ui
