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

/// The middle of the window: the start page, and the workspaces, each made when it is first needed.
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

    void saveLayout() const;
    void resetLayout();

    QSize minimumSizeHint() const override;

private:
    QWidget* page(const WorkspaceKind& kind);

    Document& document_;
};

} // namespace oddscope::ui
