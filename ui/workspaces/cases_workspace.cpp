#include "ui/workspaces/cases_workspace.h"

namespace oddscope::ui {

CasesWorkspace::CasesWorkspace(Document& document) : Workspace(document, "cases") {
    setContent(new QWidget);
}

} // namespace oddscope::ui
