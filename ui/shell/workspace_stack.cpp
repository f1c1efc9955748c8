#include "ui/shell/workspace_stack.h"

#include "ui/jobs/busy.h"
#include "ui/workspaces/algorithm_workspace.h"
#include "ui/workspaces/cases_workspace.h"
#include "ui/workspaces/explain_workspace.h"
#include "ui/workspaces/model_workspace.h"
#include "ui/workspaces/sensitivity_workspace.h"
#include "ui/workspaces/verify_workspace.h"

#include <QSettings>
#include <QSplitter>
#include <QTimer>

namespace oddscope::ui {
namespace {

constexpr const char* firstStateProperty = "firstState";

template <typename Kind>
Workspace* make(Document& document) {
    return new Kind(document);
}

QList<QSplitter*> namedSplitters(const QWidget& page) {
    QList<QSplitter*> splitters = page.findChildren<QSplitter*>();
    splitters.removeIf([](const QSplitter* splitter) { return splitter->objectName().isEmpty(); });
    return splitters;
}

QString settingOf(const QWidget& page, const QSplitter& splitter) {
    return QStringLiteral("layout/%1/%2").arg(page.objectName(), splitter.objectName());
}

} // namespace

QList<WorkspaceKind> workspaceKinds() {
    return {{"model", WorkspaceStack::tr("Model"), WorkspaceStack::tr("See and edit the network and its tables"),
             make<ModelWorkspace>},
            {"explain", WorkspaceStack::tr("Explain"),
             WorkspaceStack::tr("Follow an instance through the diagram, and see why it is decided so"),
             make<ExplainWorkspace>},
            {"verify", WorkspaceStack::tr("Verify"), WorkspaceStack::tr("Check what holds for all instances"),
             make<VerifyWorkspace>},
            {"sensitivity", WorkspaceStack::tr("Sensitivity"),
             WorkspaceStack::tr("See how a posterior depends on the numbers in the tables"),
             make<SensitivityWorkspace>},
            {"cases", WorkspaceStack::tr("Cases"),
             WorkspaceStack::tr("Classify a table of cases, and choose a threshold"), make<CasesWorkspace>},
            {"algorithm", WorkspaceStack::tr("Algorithm"),
             WorkspaceStack::tr("Follow the 2019 paper’s algorithm step by step"), make<AlgorithmWorkspace>}};
}

WorkspaceStack::WorkspaceStack(Document& document, QWidget* startPage) : document_(document) {
    addWidget(startPage);
}

QString WorkspaceStack::currentName() const {
    return currentWidget()->objectName();
}

Workspace* WorkspaceStack::currentWorkspace() const {
    return qobject_cast<Workspace*>(currentWidget());
}

QWidget* WorkspaceStack::find(const QString& name) {
    const QList<WorkspaceKind> kinds = workspaceKinds();
    for (const WorkspaceKind& kind : kinds) {
        if (kind.name == name) {
            return page(kind);
        }
    }
    if (name == widget(0)->objectName()) {
        return widget(0);
    }
    // Some panels are in several workspaces, and then the present one is meant.
    auto* found = currentWidget()->findChild<QWidget*>(name);
    for (auto kind = kinds.begin(); !found && kind != kinds.end(); ++kind) {
        found = page(*kind)->findChild<QWidget*>(name);
    }
    return found;
}

QWidget* WorkspaceStack::page(const WorkspaceKind& kind) {
    if (auto* made = findChild<QWidget*>(kind.name, Qt::FindDirectChildrenOnly)) {
        return made;
    }
    Workspace* workspace = kind.make(document_);
    workspace->setAccessibleName(kind.title);
    const QSettings settings;
    for (QSplitter* splitter : namedSplitters(*workspace)) {
        splitter->setProperty(firstStateProperty, splitter->saveState());
        splitter->restoreState(settings.value(settingOf(*workspace, *splitter)).toByteArray());
    }
    addWidget(workspace);
    return workspace;
}

void WorkspaceStack::prepare() {
    constexpr int pauseMilliseconds = 10;
    QTimer::singleShot(pauseMilliseconds, this, [this, busy = std::make_shared<Busy>()] {
        for (const WorkspaceKind& kind : workspaceKinds()) {
            if (!findChild<QWidget*>(kind.name, Qt::FindDirectChildrenOnly)) {
                page(kind)->ensurePolished();
                prepare();
                return;
            }
        }
    });
}

void WorkspaceStack::saveLayout() const {
    QSettings settings;
    for (int index = 0; index < count(); ++index) {
        for (const QSplitter* splitter : namedSplitters(*widget(index))) {
            settings.setValue(settingOf(*widget(index), *splitter), splitter->saveState());
        }
    }
}

void WorkspaceStack::resetLayout() {
    for (QSplitter* splitter : namedSplitters(*this)) {
        splitter->restoreState(splitter->property(firstStateProperty).toByteArray());
    }
    for (Workspace* workspace : findChildren<Workspace*>(Qt::FindDirectChildrenOnly)) {
        workspace->arrange();
    }
}

QSize WorkspaceStack::minimumSizeHint() const {
    // A crowded page is squeezed rather than let push the window past the edge of a small screen.
    return {480, 320};
}

} // namespace oddscope::ui
