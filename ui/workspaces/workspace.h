#pragma once

#include "ui/document/panel.h"

namespace oddscope::ui {

/// A page of the window that puts panels together. It may be made long before it is shown. The window offers the menu
/// actions of the workspace and of all panels in it, and remembers each splitter that has an objectName.
/// A workspace must be able to shrink to 760 by 560 pixels, which is what two side panels leave of a small screen.
class Workspace : public Panel {
    Q_OBJECT

public:
    /// `name` is the objectName, and the page of the manual.
    Workspace(Document& document, const char* name, Changes interests = {});

    /// Suits the panels to the present size, after a resize or a reset of the layout.
    virtual void arrange() {}

protected:
    /// Fills the workspace.
    void setContent(QWidget* content);
    void refresh(Changes /*changes*/) override {}
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
};

} // namespace oddscope::ui
