#pragma once

class QMenu;

namespace oddscope::ui {

class WorkspaceStack;

/// Adds the exports of all workspaces, the same ones in the same order whichever is the current one. Those that need
/// their own workspace are greyed out elsewhere.
void addWorkspaceExports(QMenu& menu, WorkspaceStack& stack);

} // namespace oddscope::ui
