#include "ui/workspaces/model_workspace.h"

namespace oddscope::ui {

ModelWorkspace::ModelWorkspace(Document& document) : Workspace(document, "model") {
    setContent(new QWidget);
}

} // namespace oddscope::ui
