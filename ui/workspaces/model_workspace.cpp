#include "ui/workspaces/model_workspace.h"

#include "ui/common/widgets.h"
#include "ui/panels/canvas/network_editor.h"
#include "ui/panels/table/variable_panel.h"

#include <QSplitter>

namespace oddscope::ui {

ModelWorkspace::ModelWorkspace(Document& document) : Workspace(document, "model") {
    auto* editor = new NetworkEditor(document);
    setContent(makeSplitter(Qt::Vertical, "modelSplitter", {{editor, 440}, {new VariablePanel(document), 210}}));
    setFocusProxy(editor);
}

} // namespace oddscope::ui
