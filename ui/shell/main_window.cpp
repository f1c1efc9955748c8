#include "ui/shell/main_window.h"

#include "ui/common/banner.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/background_export.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/document/typing.h"
#include "ui/panels/classifier/classifier_panel.h"
#include "ui/panels/classifier/constant_notice.h"
#include "ui/panels/lessons/lesson_panel.h"
#include "ui/shell/compile_status.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/project_opener.h"
#include "ui/shell/project_saver.h"
#include "ui/shell/recovery_notice.h"
#include "ui/shell/stage_manager.h"
#include "ui/shell/start_page.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/tool_bar.h"
#include "ui/shell/workspace_stack.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QUndoStack>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

constexpr QSize firstSize(1366, 768);
constexpr int classifierWidth = 280;
constexpr int lessonsWidth = 310;

QString classifierSetting(const QString& workspace) {
    return QStringLiteral("layout/%1/classifierShown").arg(workspace);
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Document& document)
    : document_(document), notices_(new Banner), saver_(new ProjectSaver(document, *notices_, this)),
      opener_(new ProjectOpener(document, *saver_, *notices_, this)),
      recoveryNotice_(new RecoveryNotice(document, *opener_, this)) {
    setObjectName("mainWindow");
    setAcceptDrops(true);
    makeActions();
    makeBody();
    makeMenus();
    connectParts();

    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/geometry").toByteArray())) {
        resize(firstSize.boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    sizeSidePanels();
    restoreState(settings.value("layout/docks").toByteArray());
    lessonsDock_->hide();
    enterWorkspace();
    showTitle();
}

MainWindow::~MainWindow() {
    // Children go after this class has, and some of them signal as they do.
    for (const QObject* part : findChildren<QObject*>()) {
        part->disconnect(this);
    }
    document_.disconnect(this);
    qApp->disconnect(this);
    themeSignals()->disconnect(this);
    delete stage_;
    delete status_;
}

void MainWindow::makeBody() {
    startPage_ = new StartPage(
        document_, {action("open"), action("new"), action("learn"), action("takeLesson"), action("paperSpace")});
    stack_ = new WorkspaceStack(document_, startPage_);
    auto* stateNotice = new Banner;
    notices_->setObjectName("notices");
    stateNotice->setObjectName("stateNotice");
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(recoveryNotice_);
    layout->addWidget(notices_);
    layout->addWidget(stateNotice);
    layout->addWidget(new ConstantNotice(document_));
    layout->addWidget(stack_, 1);

    classifierPanel_ = new ClassifierPanel(document_);
    classifierDock_ = makeSidePanel("classifierDock", tr("Classifier"), Qt::LeftDockWidgetArea);
    classifierDock_->setWidget(classifierPanel_);
    lessonsDock_ = makeSidePanel("lessonsDock", tr("Lessons"), Qt::RightDockWidgetArea);
    stage_ = new StageManager(document_, *stack_, *classifierDock_, this);
    lessonPanel_ = new LessonPanel(document_, *stage_);
    lessonsDock_->setWidget(lessonPanel_);

    toolBar_ =
        new ToolBar(document_, pageActions_, {classifierDock_->toggleViewAction(), lessonsDock_->toggleViewAction()},
                    action("compile"), action("cancel"));
    addToolBar(toolBar_);
    setContextMenuPolicy(Qt::NoContextMenu);

    auto* bar = new StatusBar(document_, *stage_);
    setStatusBar(bar);
    status_ = new CompileStatus(document_, bar->summary(), *stateNotice, *notices_, this);
}

QDockWidget* MainWindow::makeSidePanel(const char* name, const QString& title, Qt::DockWidgetArea area) {
    auto* dock = named(new QDockWidget(title), name, title);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget); // its switch in the tool bar says enough
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::connectParts() {
    connect(&document_.navigation(), &Navigation::showRequested, this,
            [this](View view) { reveal(viewNames()[static_cast<std::size_t>(view)].objectName); });
    connect(&document_, &Document::editRefused, this,
            [this](const QString& reason) { notices_->showNotice(Banner::Kind::Warning, reason); });
    connect(&document_, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&document_.compiler(), &Compiler::failed, this,
            [this](const JobFailure& failure) { emit problemShown(failure.text); });

    connect(opener_, &ProjectOpener::failed, this, &MainWindow::showProblem);
    connect(opener_, &ProjectOpener::classifierSuggested, classifierPanel_, &ClassifierPanel::noteSuggested);
    connect(opener_, &ProjectOpener::opened, this, [this] { reveal("model"); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (now && now->window()->isModal() && now->window()->parentWidget() == this) {
            now->window()->addAction(action("help"));
        }
    });
    connect(stack_, &QStackedWidget::currentChanged, this, &MainWindow::enterWorkspace);
    connect(classifierDock_->toggleViewAction(), &QAction::triggered, this,
            [this](bool shown) { QSettings().setValue(classifierSetting(stack_->currentName()), shown); });
    connect(classifierDock_->toggleViewAction(), &QAction::toggled, this,
            [this](bool shown) { toolBar_->setThresholdWanted(!shown && stack_->currentWorkspace()); });
    connect(stage_, &StageManager::changed, this,
            [this] { action("wholeStage")->setChecked(stage_->keepsOnlySome()); });
    presenting_ = StageManager::presenting();
    connect(themeSignals(), &ThemeSignals::changed, this, &MainWindow::followPresentation);
}

void MainWindow::followPresentation() {
    if (std::exchange(presenting_, StageManager::presenting()) == StageManager::presenting()) {
        return;
    }
    const StageChoice scene = stage_->lastChoice();
    stage_->showAll();
    enterWorkspace();
    sizeSidePanels();
    stage_->arrange(scene);
}

void MainWindow::sizeSidePanels() {
    const double scale = StageManager::presenting() ? 1.3 : 1;
    resizeDocks({classifierDock_, lessonsDock_}, {qRound(scale * classifierWidth), qRound(scale * lessonsWidth)},
                Qt::Horizontal);
}

void MainWindow::takeOverFrom(MainWindow& older) {
    older.saveLayout();
    restoreGeometry(older.saveGeometry());
    reveal(older.stack_->currentName());
    lessonsDock_->setHidden(older.lessonsDock_->isHidden());
    show();
}

void MainWindow::prepareWorkspaces() {
    stack_->prepare();
}

void MainWindow::reveal(const QString& name) {
    QWidget* wanted = nullptr;
    for (QDockWidget* dock : {classifierDock_, lessonsDock_}) {
        wanted = wanted ? wanted : dock->findChild<QWidget*>(name);
    }
    wanted = wanted ? wanted : stack_->find(name);
    if (!wanted) {
        showProblem(tr("There is no workspace or panel named “%1”.").arg(name));
        return;
    }
    if (classifierDock_->isAncestorOf(wanted) && !stack_->currentWorkspace()) {
        reveal("model");
    }
    stage_->reveal(wanted);
}

void MainWindow::enterWorkspace() {
    const QString name = stack_->currentName();
    const bool working = stack_->currentWorkspace() != nullptr;
    const bool withClassifier =
        working && !StageManager::presenting() && QSettings().value(classifierSetting(name), name == "model").toBool();
    for (QAction* page : pageActions_) {
        page->setChecked(page->data() == name);
    }
    classifierDock_->setVisible(withClassifier);
    classifierDock_->toggleViewAction()->setEnabled(working);
    toolBar_->setThresholdWanted(working && !withClassifier);
    status_->setWorkspace(name);
    offerWorkspaceActions();
    if (!lessonsDock_->isAncestorOf(focusWidget()) && !toolBar_->isAncestorOf(focusWidget())) {
        stack_->currentWidget()->setFocus();
    }
}

void MainWindow::showTitle() {
    const bool untouched = document_.network().size() == 0 && document_.undoStack().isClean();
    // Qt reads "[*]" as the place for the mark of unsaved changes, and two of them as one to print.
    setWindowTitle(untouched ? QStringLiteral("Oddscope[*]")
                             : document_.title().replace("[*]", "[*][*]") + QStringLiteral(u"[*] – Oddscope"));
    setWindowModified(!document_.undoStack().isClean());
    for (const char* name : {"save", "saveAs", "closeProject"}) {
        action(name)->setEnabled(!untouched);
    }
    for (const char* name : {"fit", "exportNetwork", "exportReport", "compile"}) {
        action(name)->setEnabled(document_.network().size() > 0);
    }
}

void MainWindow::showProblem(const QString& text) {
    notices_->showNotice(Banner::Kind::Error, text);
    emit problemShown(text);
}

void MainWindow::showManual(const QString& topic) {
    // A dialog would keep all input from a window that is not its own.
    QWidget* owner = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
    auto* manual = owner->findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    (manual ? manual : new ManualWindow(owner))->showTopic(topic);
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/geometry", saveGeometry());
    settings.setValue("layout/docks", saveState());
    stack_->saveLayout();
}

void MainWindow::resetLayout() {
    QSettings().remove("layout");
    stage_->rest();
    stack_->resetLayout();
    enterWorkspace();
    sizeSidePanels();
}

void MainWindow::afterExports(const std::function<void()>& then) {
    if (const QObject* pending = exportUnderWay(*this)) {
        connect(pending, &QObject::destroyed, this, [this, then] { afterExports(then); }, Qt::QueuedConnection);
    } else if (!findChild<QDialog*>("errorDialog")) {
        then();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!commitTyping(document_)) {
        event->ignore();
        return;
    }
    if (exportUnderWay(*this)) {
        event->ignore();
        afterExports([this] { close(); });
        return;
    }
    if (std::exchange(agreedToClose_, false) || !saver_->hasUnsavedWork()) {
        saveLayout();
        return;
    }
    event->ignore();
    saver_->confirmDiscard([this] {
        agreedToClose_ = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, since a dialog opened here would keep the program that was dragged from waiting.
    QMetaObject::invokeMethod(this, [this, path = droppedFile(*event)] { opener_->open(path); }, Qt::QueuedConnection);
}

} // namespace oddscope::ui
