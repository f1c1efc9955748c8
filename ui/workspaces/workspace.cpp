#include "ui/workspaces/workspace.h"

#include "ui/common/widgets.h"

#include <QVBoxLayout>

namespace oddscope::ui {

Workspace::Workspace(Document& document, const char* name, Changes interests) : Panel(document, interests) {
    setObjectName(name);
    setHelpTopic(this, name);
}

void Workspace::setContent(QWidget* content) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content);
}

} // namespace oddscope::ui
