#include "ui/shell/export_menu.h"

#include "ui/document/background_export.h"
#include "ui/shell/workspace_stack.h"
#include "ui/workspaces/workspace.h"

#include <QMenu>

#include <algorithm>

namespace oddscope::ui {
namespace {

QList<QAction*> exportsOf(const Workspace* workspace) {
    QList<QAction*> actions = workspace ? workspace->menuActions(Menu::Export) : QList<QAction*>();
    actions.removeAll(nullptr);
    return actions;
}

/// Several workspaces have a diagram, each with exports of its own.
QAction* namesakeAmong(const QList<QAction*>& actions, const QAction& action) {
    const auto found = std::ranges::find(actions, action.text(), &QAction::text);
    return found == actions.end() ? nullptr : *found;
}

} // namespace

void addWorkspaceExports(QMenu& menu, WorkspaceStack& stack) {
    const QList<QAction*> present = exportsOf(stack.currentWorkspace());
    menu.setToolTipsVisible(true);
    for (const WorkspaceKind& kind : workspaceKinds()) {
        menu.addSeparator();
        for (QAction* action : exportsOf(qobject_cast<Workspace*>(stack.find(kind.name)))) {
            if (namesakeAmong(menu.actions(), *action)) {
                continue;
            }
            if (QAction* own = namesakeAmong(present, *action); own || isOfferedEverywhere(*action)) {
                menu.addAction(own ? own : action);
            } else {
                QAction* standIn = menu.addAction(action->text());
                standIn->setEnabled(false);
                standIn->setToolTip(WorkspaceStack::tr("Go to the %1 workspace to export this").arg(kind.title));
            }
        }
    }
}

} // namespace oddscope::ui
