#pragma once

#include <QStackedWidget>

#include <functional>

namespace oddscope::ui {

class Document;
class Workspace;

struct WorkspaceKind {
    QString name;
    QString title;
    QString purpose;
    std::function<Workspace*(Document&)> make;
};
QList<WorkspaceKind> workspaceKinds();

/// The middle of the window: the start page, and the workspaces, each made by the time it is needed.
class WorkspaceStack : public QStackedWidget {
    Q_OBJECT

public:
    WorkspaceStack(Document& document, QWidget* startPage);

    /// A workspace's, or "start".
    QString currentName() const;
    /// Null on the start page.
    Workspace* currentWorkspace() const;
    /// The page, or the widget in one, that has this objectName; may be null.
    QWidget* find(const QString& name);

    /// Makes the workspaces ahead of need, one at a time, so that the first visit to each is quick too.
    void prepare();

    void saveLayout() const;
    void resetLayout();

    QSize minimumSizeHint() const override;

private:
    QWidget* page(const WorkspaceKind& kind);

    Document& document_;
};

} // namespace oddscope::ui
