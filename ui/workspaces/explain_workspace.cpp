#include "ui/workspaces/explain_workspace.h"

namespace oddscope::ui {

ExplainWorkspace::ExplainWorkspace(Document& document) : Workspace(document, "explain") {
    setContent(new QWidget);
}

} // namespace oddscope::ui
