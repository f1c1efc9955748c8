#pragma once

#include <QMainWindow>

#include <functional>

class QDockWidget;

namespace oddscope::ui {

class Banner;
class ClassifierPanel;
class CompileStatus;
class Document;
class LessonPanel;
class ProjectOpener;
class ProjectSaver;
class StageManager;
class StartPage;
class ToolBar;
class WorkspaceStack;

/// Puts the application together around one Document, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Document& document);
    ~MainWindow() override;

    /// Shows this window where `older` is, on the same workspace.
    void takeOverFrom(MainWindow& older);
    /// Uses the time while the user looks at the first page.
    void prepareWorkspaces();
    /// Brings up any workspace or widget by its objectName, which is how the command line names them.
    void reveal(const QString& name);

signals:
    /// Widgets get their words when they are made, so the window's owner should now make another.
    void languageChanged();
    /// A file could not be opened, a classifier could not be compiled, or there is no panel of a name.
    void problemShown(const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // In main_window_menus.cpp
    void makeActions();
    void makeMenus();
    void makeFileMenu();
    void makeViewMenu();
    void makePanelMenu(QMenu* menu);
    void makeLanguageMenu(QMenu* menu);
    /// Lists the actions of the current workspace in the menus.
    void offerWorkspaceActions();
    QAction* action(const char* name) const;

    void makeBody();
    QDockWidget* makeSidePanel(const char* name, const QString& title, Qt::DockWidgetArea area);
    void connectParts();
    void followPresentation();
    void sizeSidePanels();
    void enterWorkspace();
    void showTitle();
    void showProblem(const QString& text);
    void showManual(const QString& topic);
    /// Calls `then` once no export would be lost with this window, unless an error is waiting to be read.
    void afterExports(const std::function<void()>& then);
    void saveLayout() const;
    void resetLayout();

    Document& document_;
    Banner* notices_;
    ProjectSaver* saver_;
    ProjectOpener* opener_;
    Banner* recoveryNotice_;
    StartPage* startPage_ = nullptr;
    WorkspaceStack* stack_ = nullptr;
    StageManager* stage_ = nullptr;
    LessonPanel* lessonPanel_ = nullptr;
    ToolBar* toolBar_ = nullptr;
    CompileStatus* status_ = nullptr;
    ClassifierPanel* classifierPanel_ = nullptr;
    QDockWidget* classifierDock_ = nullptr;
    QDockWidget* lessonsDock_ = nullptr;
    QList<QAction*> pageActions_;
    QList<std::pair<QMenu*, QAction*>> offered_;
    bool presenting_ = false;
    bool agreedToClose_ = false;
};

} // namespace oddscope::ui
