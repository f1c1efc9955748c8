#include "ui/workspaces/sensitivity_workspace.h"

namespace oddscope::ui {

SensitivityWorkspace::SensitivityWorkspace(Document& document) : Workspace(document, "sensitivity") {
    setContent(new QWidget);
}

} // namespace oddscope::ui
