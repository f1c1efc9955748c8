#include "ui/workspaces/verify_workspace.h"

namespace oddscope::ui {

VerifyWorkspace::VerifyWorkspace(Document& document) : Workspace(document, "verify") {
    setContent(new QWidget);
}

} // namespace oddscope::ui
