// The main window's actions and menus.

#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/panels/cases/table_files.h"
#include "ui/panels/lessons/lesson_panel.h"
#include "ui/report/export_report.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/export_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/panel_keys.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_opener.h"
#include "ui/shell/project_saver.h"
#include "ui/shell/stage_manager.h"
#include "ui/shell/start_page.h"
#include "ui/shell/tool_bar.h"
#include "ui/shell/workspace_stack.h"
#include "ui/workspaces/workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QUndoStack>

namespace oddscope::ui {
namespace {

QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act) {
    auto* made = new QAction(text, owner);
    made->setObjectName(name);
    made->setShortcut(keys);
    QObject::connect(made, &QAction::triggered, owner, act);
    return made;
}

QMenu* addNamedMenu(auto* parent, const char* name, const QString& title) {
    QMenu* menu = parent->addMenu(title);
    menu->setObjectName(name);
    return menu;
}

/// One of a group, of which one is ticked.
void addChoice(QMenu* menu, QActionGroup* group, QAction* choice, bool chosen) {
    choice->setCheckable(true);
    choice->setChecked(chosen);
    menu->addAction(group->addAction(choice));
}

} // namespace

QAction* MainWindow::action(const char* name) const {
    return findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

void MainWindow::makeActions() {
    makeAction(this, "new", tr("&New…"), QKeySequence::New, [this] {
        opener_->createNew();
    })->setToolTip(tr("Draw a new network…"));
    makeAction(this, "open", tr("&Open…"), QKeySequence::Open, [this] {
        opener_->askAndOpen();
    })->setToolTip(tr("Open a network or a project…"));
    makeAction(this, "learn", tr("&Learn from a Table…"), {}, [this] {
        learnIntoDocument(this, document_);
    })->setToolTip(tr("Learn from a table of cases…"));
    makeAction(this, "fit", tr("&Fit to a Table…"), {}, [this] { fitDocument(this, document_, {}); });
    makeAction(this, "takeLesson", tr("&Lessons"), {}, [this] {
        lessonsDock_->show();
    })->setToolTip(tr("Take a lesson"));
    makeAction(this, "paperSpace", tr("The Space of &Sensitivity Values"), {}, [this] {
        reveal("paperSpace");
    })->setToolTip(tr("Explore sensitivity in 3D"));
    makeAction(this, "save", tr("&Save"), QKeySequence::Save, [this] { saver_->save(); });
    makeAction(this, "saveAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), [this] { saver_->saveAs(); });
    makeAction(this, "exportNetwork", tr("&Network for Another Tool…"), {}, [this] { saver_->exportNetwork(); });
    makeAction(this, "exportReport", tr("&Report…"), {}, [this] {
        if (commitTyping(document_)) {
            exportReport(this, document_);
        }
    });
    makeAction(this, "closeTable", tr("Close the &Table of Cases"), {}, [this] {
        const QString name = QFileInfo(document_.subject().tableFile().path).fileName();
        document_.subject().table.set({});
        document_.navigation().announce(tr("The project no longer uses %1. The file itself stays.").arg(name));
    });
    makeAction(this, "closeProject", tr("&Close"), QKeySequence("Ctrl+W"),
               [this] { opener_->replace({}, [this] { reveal("start"); }); });

    makeAction(this, "compile", tr("&Compile"), {}, [this] {
        document_.compile();
        if (document_.compiling() && (stack_->currentName() == "model" || !stack_->currentWorkspace())) {
            reveal("explain");
        }
    })->setShortcuts({QKeySequence(Qt::Key_F5), QKeySequence("Ctrl+R")});
    makeAction(this, "cancel", tr("Ca&ncel"), QKeySequence("Shift+F5"), [this] { document_.compiler().cancel(); });
    makeAction(this, "minimise", tr("&Minimise the Diagram"), {}, [this] { document_.compiler().minimise(); });
    makeAction(this, "instanceBack", tr("Previous Instance"), QKeySequence("Alt+Left"),
               [this] { document_.subject().moveInHistory(-1); });
    makeAction(this, "instanceForward", tr("Next Instance"), QKeySequence("Alt+Right"),
               [this] { document_.subject().moveInHistory(1); });
    const auto enableActions = [this] {
        action("instanceBack")->setEnabled(document_.subject().canMoveInHistory(-1));
        action("instanceForward")->setEnabled(document_.subject().canMoveInHistory(1));
        action("cancel")->setEnabled(document_.compiling());
        action("minimise")->setEnabled(document_.compiler().canMinimise());
        action("closeTable")->setEnabled(!document_.subject().tableFile().path.isEmpty());
    };
    document_.subject().table.follow(this, [enableActions](const TableFile& /*file*/) { enableActions(); });
    connect(&document_, &Document::changed, this, enableActions);
    enableActions();

    auto* pages = new QActionGroup(this);
    for (const WorkspaceKind& kind :
         QList<WorkspaceKind>{{"start", tr("Start"), tr("Open a file or an example")}} + workspaceKinds()) {
        const QKeySequence keys(QStringLiteral("Ctrl+%1").arg(pageActions_.size() + 1));
        QAction* page =
            makeAction(this, kind.name + "Page", kind.title, keys, [this, name = kind.name] { reveal(name); });
        page->setCheckable(true);
        page->setData(kind.name);
        page->setToolTip(tr("%1 (%2)").arg(kind.purpose, keys.toString(QKeySequence::NativeText)));
        pageActions_.append(pages->addAction(page));
    }
}

void MainWindow::makeMenus() {
    makeFileMenu();

    QAction* undo = document_.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = document_.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    QMenu* edit = addNamedMenu(menuBar(), "editMenu", tr("&Edit"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions({action("instanceBack"), action("instanceForward")});

    makeViewMenu();
    addNamedMenu(menuBar(), "diagramMenu", tr("&Diagram"))
        ->addActions({action("compile"), action("cancel"), action("minimise")});

    QMenu* help = addNamedMenu(menuBar(), "helpMenu", tr("&Help"));
    help->addAction(makeAction(this, "help", tr("&Help on This Panel"), QKeySequence(Qt::Key_F1), [this] {
        const QWidget* dialog = QApplication::activeModalWidget();
        const QWidget* focus = (dialog ? dialog : this)->focusWidget();
        const QString topic = focus && focus->isVisible() ? helpTopic(focus) : QString();
        showManual(topic.isEmpty() ? helpTopic(stack_->currentWidget()) : topic);
    }));
    help->addAction(makeAction(this, "manual", tr("&Manual"), {}, [this] { showManual("index"); }));
    help->addActions({action("takeLesson"), action("paperSpace")});
    help->addSeparator();
    help->addAction(makeAction(this, "about", tr("&About Oddscope"), {}, [this] { showAbout(this); }));
    action("about")->setMenuRole(QAction::AboutRole);
}

void MainWindow::makeFileMenu() {
    QMenu* file = addNamedMenu(menuBar(), "fileMenu", tr("&File"));
    // A menu leaves the focus where it is, and the panels' own exports are in this one.
    connect(file, &QMenu::aboutToShow, this, [this] { commitTyping(document_); });
    file->addActions({action("new"), action("open")});

    QMenu* recent = addNamedMenu(file, "recentMenu", tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(plainMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { opener_->open(path); });
        }
        recent->addSeparator();
        recent->addAction(tr("&Clear This List"), this, [] { setRecentFiles({}); })
            ->setEnabled(!recentFiles().isEmpty());
    });
    QMenu* examples = addNamedMenu(file, "examplesMenu", tr("Open an E&xample"));
    connect(examples, &QMenu::aboutToShow, this, [this, examples] {
        examples->clear();
        for (const Example& example : startPage_->examples()) {
            examples->addAction(plainMenuText(example.title), this,
                                [this, path = example.path] { opener_->open(path); });
        }
    });
    file->addActions({action("learn"), action("fit")});

    file->addSeparator();
    file->addActions({action("save"), action("saveAs")});
    QMenu* exports = addNamedMenu(file, "exportMenu", tr("&Export"));
    exports->addActions({action("exportNetwork"), action("exportReport")});
    connect(exports, &QMenu::aboutToShow, this, [this, exports] {
        exports->clear();
        exports->addActions({action("exportNetwork"), action("exportReport")});
        addWorkspaceExports(*exports, *stack_);
    });
    file->addSeparator();
    file->addActions({action("closeTable"), action("closeProject")});
    file->addAction(makeAction(this, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); }));
    action("quit")->setMenuRole(QAction::QuitRole);
}

void MainWindow::makeViewMenu() {
    QMenu* view = addNamedMenu(menuBar(), "viewMenu", tr("&View"));
    view->addActions(pageActions_);
    view->addSeparator();
    classifierDock_->toggleViewAction()->setShortcut(Qt::Key_F9);
    classifierDock_->toggleViewAction()->setToolTip(tr("Show the class, the rule and the features (F9)"));
    lessonsDock_->toggleViewAction()->setShortcut(Qt::Key_F8);
    lessonsDock_->toggleViewAction()->setToolTip(tr("Show the lessons (F8)"));
    view->addActions({classifierDock_->toggleViewAction(), lessonsDock_->toggleViewAction()});
    makePanelMenu(addNamedMenu(view, "panelMenu", tr("P&anel")));
    view->addAction(makeAction(this, "resetLayout", tr("&Reset the Layout"), {}, [this] { resetLayout(); }));
    view->addSeparator();

    QMenu* themes = addNamedMenu(view, "themeMenu", tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const auto& [name, text] : QList<std::pair<QString, QString>>{
             {"", tr("As the &System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}) {
        const auto choose = [theme = name] { setAppearance({theme, chosenAppearance().presentation}); };
        addChoice(themes, group, makeAction(this, "theme_" + name, text, {}, choose), chosenAppearance().theme == name);
    }
    makeLanguageMenu(addNamedMenu(view, "languageMenu", tr("&Language")));

    QAction* presentation =
        makeAction(this, "presentation", tr("&Presentation Mode"), QKeySequence("Ctrl+Shift+P"),
                   [this] { setAppearance({chosenAppearance().theme, action("presentation")->isChecked()}); });
    presentation->setCheckable(true);
    presentation->setChecked(chosenAppearance().presentation);
    view->addAction(presentation);
    view->addAction(makeAction(this, "fullScreen", tr("F&ull Screen"), QKeySequence(Qt::Key_F11),
                               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));
    view->addAction(
        makeAction(this, "addViewAsStep", tr("Add This View as a Step…"), {}, [this] { lessonPanel_->addStep(); }));
}

void MainWindow::makePanelMenu(QMenu* menu) {
    const auto addMove = [&](const char* name, const QString& text, const char* keys, bool forward) {
        menu->addAction(makeAction(this, name, text, QKeySequence(keys), [this, forward] {
            const QWidgetList before = {toolBar_, recoveryNotice_, notices_, classifierDock_};
            focusNextPanel(before + panelsOf(*stack_->currentWidget()) + QWidgetList{lessonsDock_}, forward);
        }));
    };
    addMove("nextPanel", tr("Go to the &Next"), "F6", true);
    addMove("previousPanel", tr("Go to the &Previous"), "Shift+F6", false);
    menu->addAction(makeAction(this, "wholeStage", tr("Give It the Whole Stage"), QKeySequence(Qt::Key_F7), [this] {
        QWidget* focus = stack_->currentWidget()->focusWidget();
        if (stage_->keepsOnlySome() || !stack_->currentWorkspace()) {
            stage_->rest();
        } else {
            stage_->keepOnly({focus && focus->isVisible() ? focus : panelsOf(*stack_->currentWidget()).value(0)});
        }
    }));
    action("wholeStage")->setCheckable(true);
    menu->addSeparator();

    const auto addResize = [&](const char* name, const QString& text, const char* keys, Qt::Orientation orientation,
                               int pixels) {
        menu->addAction(makeAction(this, name, text, QKeySequence(keys), [this, orientation, pixels] {
            if (focusWidget()) {
                growPanel(*focusWidget(), orientation, pixels);
            }
        }));
    };
    constexpr int step = 40;
    addResize("widerPanel", tr("Make It &Wider"), "Alt+Shift+Right", Qt::Horizontal, step);
    addResize("narrowerPanel", tr("Make It N&arrower"), "Alt+Shift+Left", Qt::Horizontal, -step);
    addResize("tallerPanel", tr("Make It &Taller"), "Alt+Shift+Down", Qt::Vertical, step);
    addResize("shorterPanel", tr("Make It &Shorter"), "Alt+Shift+Up", Qt::Vertical, -step);
}

void MainWindow::makeLanguageMenu(QMenu* menu) {
    auto* group = new QActionGroup(this);
    for (const QString& code : QStringList{QString()} + availableLanguages()) {
        // Qt's own name for "en" is "American English".
        const QString name = code == "en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
        QAction* choice =
            makeAction(this, "language_" + code, code.isEmpty() ? tr("As the &System") : name, {}, [this, code] {
                commitTyping(document_);
                setLanguage(code);
                saveLayout();
                afterExports([this] { emit languageChanged(); });
            });
        addChoice(menu, group, choice, chosenLanguage() == code);
    }
}

void MainWindow::offerWorkspaceActions() {
    for (const auto& [menu, offered] : std::exchange(offered_, {})) {
        menu->removeAction(offered);
        if (offered->parent() == menu) {
            delete offered;
        }
    }
    const Workspace* workspace = stack_->currentWorkspace();
    if (!workspace) {
        return;
    }
    for (const auto& [place, name] :
         {std::pair(Menu::Edit, "editMenu"), {Menu::View, "viewMenu"}, {Menu::Diagram, "diagramMenu"}}) {
        auto* menu = menuBar()->findChild<QMenu*>(name);
        offered_.append({menu, menu->addSeparator()});
        for (QAction* offered : workspace->menuActions(place)) {
            if (offered) {
                menu->addAction(offered);
            }
            offered_.append({menu, offered ? offered : menu->addSeparator()});
        }
    }
}

} // namespace oddscope::ui
