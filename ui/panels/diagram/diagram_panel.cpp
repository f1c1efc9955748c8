#include "ui/panels/diagram/diagram_panel.h"

#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/background_export.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/document/node_count.h"
#include "ui/panels/diagram/diagram_export.h"
#include "ui/panels/diagram/diagram_map.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/diagram/focus_bar.h"
#include "ui/panels/diagram/legend_strip.h"
#include "ui/panels/diagram/path_navigator.h"
#include "ui/panels/diagram/row_header.h"
#include "ui/panels/diagram/shown_diagram.h"

#include <QAction>
#include <QCoreApplication>
#include <QGridLayout>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

namespace oddscope::ui {
namespace {

constexpr Changes pictureChanges = Change::Compilation | Change::Evidence | Change::Highlight;
constexpr int millisecondsToVeil = 250;

/// The diagrams of all workspaces share it, and it is remembered between runs.
QAction* textbookAction(Document& document) {
    static constexpr const char* name = "textbookStyle";
    auto* action = document.findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
    if (!action) {
        action = new QAction(&document);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(QSettings().value(name).toBool());
        QObject::connect(action, &QAction::toggled, [](bool on) { QSettings().setValue(name, on); });
    }
    action->setText(QCoreApplication::translate("Diagram", "Textbook Style"));
    return action;
}

} // namespace

DiagramPanel::DiagramPanel(Document& document, QWidget* parent)
    : Panel(document, modelChanges | pictureChanges | Change::CompileState | Change::Selection, parent),
      focusing_(Focusing::of(document)),
      view_(named(new DiagramView, "diagramView", tr("Ordered decision diagram (ODD)"))),
      header_(new RowHeader(*view_)), navigator_(new PathNavigator(document, *view_)),
      banner_(named(new Banner, "diagramNotice", tr("Notice about the diagram"))), focusBar_(new FocusBar(document)),
      status_(named(hintLabel(), "diagramSize", tr("Size of the diagram"))) {
    identify(this, "diagram", tr("Diagram"));
    setHelpTopic(this, QStringLiteral("diagram"));
    view_->setAccessibleDescription(tr("Use the arrow keys to walk the diagram."));
    header_->setFocusPolicy(Qt::ClickFocus); // first, or Qt would pass it on to the proxy
    header_->setFocusProxy(view_);
    new DiagramMap(*view_);
    emptyState_ = fillWith(makeContent());
    makeMenuActions();

    // The window offers these while the panel is hidden too, and refresh() is not called then.
    connect(&document, &Document::changed, this, &DiagramPanel::updateMenus);
    connect(&focusing_, &Focusing::changed, this, [this] {
        updateMenus();
        refreshLater();
    });
    updateMenus();
    veilTimer_.setSingleShot(true);
    veilTimer_.setInterval(millisecondsToVeil);
    connect(&veilTimer_, &QTimer::timeout, this, [this] { view_->setStale(true); });
    connect(header_, &RowHeader::rowMoved, navigator_, &PathNavigator::moveRow);
    connect(header_, &RowHeader::rowClicked, navigator_, &PathNavigator::selectRow);
    connect(navigator_, &PathNavigator::unfoldRequested, this, &DiagramPanel::unfold);
    connect(navigator_, &PathNavigator::stepped, this, [this](const Count& number, const Count& total) {
        pathNumber_ = tr("Path %1 of %2").arg(localCount(number), localCount(total));
        numberedInstance_ = this->document().subject().instance();
        updateTools();
    });
    connect(&job_, &Job::runningChanged, this,
            [this](bool running) { view_->setPlaceholder(running ? tr("Laying out the diagram…") : QString()); });
    connect(&job_, &Job::failed, this, [this](const JobFailure& failure) {
        view_->setStage({});
        banner_->showNotice(Banner::Kind::Error, failure.text);
        banner_->addButton(tr("Try Again"), [this] { restage(); });
        updateTools();
    });
}

QWidget* DiagramPanel::makeContent() {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(makeToolBar(), 0, 0, 1, 2);
    grid->addWidget(focusBar_, 1, 0, 1, 2);
    grid->addWidget(banner_, 2, 0, 1, 2);
    grid->addWidget(header_, 3, 0);
    grid->addWidget(view_, 3, 1);
    grid->addWidget(new LegendStrip(*view_), 4, 0, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(1, 1);
    return content;
}

QAction* DiagramPanel::makeAction(const char* name, const QString& text, const QList<QKeySequence>& shortcuts,
                                  std::function<void()> act) {
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(shortcuts);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcuts.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(text, shortcuts.front().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, std::move(act));
    addAction(action);
    return action;
}

QWidget* DiagramPanel::makeToolBar() {
    auto* bar = named(new QToolBar, "diagramTools", tr("Diagram tools"));
    const auto addTool = [&](QAction* action, const QString& face = {}) {
        action->setIconText(face);
        bar->addAction(action);
        identify(bar->widgetForAction(action), qPrintable(action->objectName() + "Button"), action->text());
        addMenuAction(Menu::Diagram, action);
        return action;
    };

    previousPath_ = addTool(
        makeAction("previousPath", tr("Previous Path"), {Qt::Key_PageUp}, [this] { navigator_->step(Step::Previous); }),
        tr("◂ Path"));
    nextPath_ =
        addTool(makeAction("nextPath", tr("Next Path"), {Qt::Key_PageDown}, [this] { navigator_->step(Step::Next); }),
                tr("Path ▸"));
    bar->addSeparator();
    addMenuAction(Menu::Diagram, nullptr);
    addTool(makeAction("zoomOutDiagram", tr("Zoom Out"), {Qt::Key_Minus}, [this] { view_->zoomOut(); }));
    addTool(makeAction("zoomInDiagram", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { view_->zoomIn(); }));
    addTool(makeAction("fitDiagram", tr("Fit the Diagram"), {Qt::Key_0}, [this] { view_->fit(); }), tr("Fit"));
    unfoldMore_ =
        addTool(makeAction("unfoldMore", tr("Unfold More"), {Qt::Key_U}, [this] { setDetail(2 * next_.detail); }),
                tr("Unfold"));
    foldAgain_ =
        addTool(makeAction("foldAgain", tr("Fold Again"), {Qt::Key_F}, [this] { setDetail(usualDetail); }), tr("Fold"));
    addMenuAction(Menu::Diagram, nullptr);

    // Beside the bar, so that in a narrow panel the tools give way and the count stays.
    status_->setWordWrap(false);
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(bar, 1);
    row->addWidget(status_);
    return top;
}

void DiagramPanel::makeMenuActions() {
    // For the context menu; the window's Diagram menu has this in every workspace.
    minimise_ =
        makeAction("minimiseDiagram", tr("Minimise the Diagram"), {}, [this] { document().compiler().minimise(); });
    makeFocusActions();
    textbook_ = textbookAction(document());
    addAction(textbook_);
    addMenuAction(Menu::Diagram, textbook_);
    connect(textbook_, &QAction::toggled, this, [this] {
        staged_.reset();
        refreshLater();
    });

    exportPicture_ = makeAction("exportDiagramPicture", tr("Diagram as Picture…"), {},
                                [this] { exportPicture(this, document(), presentRequest()); });
    exportData_ = makeAction("exportDiagramData", tr("Diagram as Data or Code…"), {},
                             [this] { exportDiagram(this, document(), presentRequest()); });
    addMenuAction(Menu::Export, offeredEverywhere(exportPicture_));
    addMenuAction(Menu::Export, offeredEverywhere(exportData_));
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addActions(actions());
}

void DiagramPanel::makeFocusActions() {
    showFocus_ = makeAction("showFocus", tr("Show a Focus"), {}, [this] { focusing_.setOn(true); });
    pickFeatures_ = makeAction("pickFocus", tr("Features of the Focus…"), {}, [this] { focusBar_->pickFeatures(); });
    showWhole_ = makeAction("showWhole", tr("Show the Whole Diagram"), {}, [this] { focusBar_->showWhole(); });
    for (QAction* action : {showFocus_, pickFeatures_, showWhole_}) {
        addMenuAction(Menu::Diagram, action);
    }
}

bool DiagramPanel::requireWhole() {
    const bool any = document().lastCompilation() != nullptr;
    if (any) {
        emptyState_->showContent();
    } else {
        requireCompilation(*emptyState_);
    }
    veilTimer_.stop();
    view_->setStale(any && !document().compilation());
    return any;
}

bool DiagramPanel::requireFocus() {
    if (!document().classifierProblem().isEmpty()) {
        return requireClassifier(*emptyState_);
    }
    const bool present = focusing_.ask() != nullptr;
    if (const JobFailure* failure = focusing_.failure()) {
        focusing_.ownFeatures()
            ? emptyState_->showMessage(failure->text, tr("Choose for Me"), [this] { focusing_.setOwnFeatures({}); })
            : emptyState_->showMessage(failure->text);
        return false;
    }
    emptyState_->showContent();
    if (present) {
        veilTimer_.stop();
        view_->setStale(false);
    } else if (!veilTimer_.isActive()) {
        veilTimer_.start();
    }
    return true;
}

void DiagramPanel::refresh(Changes changes) {
    const bool drawable = focusing_.isOn() ? requireFocus() : requireWhole();
    if (changes & Change::Replaced || !drawable) {
        job_.cancel();
        next_ = {};
        staged_.reset();
        view_->setStage({});
        banner_->hide();
    }
    const bool another = presentRequest().compilation != staged_;
    if (another || changes & Change::Selection || document().subject().instance() != numberedInstance_) {
        pathNumber_.clear();
    }
    if (drawable && (another || changes & pictureChanges)) {
        restage();
    }
    showSelection(changes.testFlag(Change::Selection));
    updateTools();
}

StageRequest DiagramPanel::presentRequest() const {
    const ShownDiagram fitting = ShownDiagram::of(document());
    StageRequest request = next_;
    request.focus = fitting.focus;
    request.compilation = focusing_.isOn() ? fitting.compilation : document().lastCompilation();
    if (request.compilation != next_.compilation) {
        request.toUnfold.clear();
    }
    request.font = font();
    request.style = textbook_->isChecked() ? DiagramStyle::Textbook : DiagramStyle::Usual;
    if (fitting.compilation) {
        request.instance = document().subject().instance();
        request.highlight = document().pointing().highlight();
    }
    const ScenePtr& shown = view_->stage().scene;
    if (!startAfresh_ && shown && request.compilation && shown->style == request.style &&
        shown->compilation->classifier().features == request.compilation->classifier().features) {
        request.previous = shown;
    }
    return request;
}

void DiagramPanel::restage() {
    // A running job is left to finish. Were it cancelled, a slider in motion would never let a layout through.
    restagePending_ = job_.running();
    const StageRequest request = presentRequest();
    if (restagePending_ || !request.compilation) {
        return;
    }
    staged_ = request.compilation;
    next_ = {.detail = next_.detail, .unfoldings = next_.unfoldings};
    startAfresh_ = false;
    using Sequel = DiagramView::Sequel;
    const Sequel sequel = !request.previous          ? Sequel::Afresh
                          : request.toUnfold.empty() ? Sequel::Continuous
                                                     : Sequel::InPlace;
    job_.start([request](const Control& control) { return stageDiagram(request, control); },
               [this, sequel](Stage stage) {
                   view_->setStage(std::move(stage), sequel);
                   stageShown();
               });
}

void DiagramPanel::stageShown() {
    if (const QString& problem = view_->stage().scene->layout.problem; problem.isEmpty()) {
        banner_->hide();
    } else {
        banner_->showNotice(Banner::Kind::Warning, problem);
        banner_
            ->addButton(tr("Try Again"),
                        [this] {
                            startAfresh_ = true;
                            restage();
                        })
            ->setObjectName("retryLayout");
    }
    showSelection(false);
    updateTools();
    if (restagePending_) {
        restage();
    }
}

void DiagramPanel::unfold(const std::vector<Node>& folds) {
    next_.compilation = view_->stage().scene->compilation;
    next_.toUnfold = folds;
    next_.unfoldings += static_cast<int>(folds.size());
    restage();
}

void DiagramPanel::setDetail(int detail) {
    next_.refold = detail <= next_.detail;
    next_.unfoldings = next_.refold ? 0 : next_.unfoldings;
    next_.detail = std::min(detail, mostDetail);
    restage();
}

void DiagramPanel::showSelection(bool follow) {
    const Stage& stage = view_->stage();
    const bool current = stage.scene && stage.scene->compilation == presentRequest().compilation;
    view_->setSelectedNode(current ? document().pointing().selection().node : std::nullopt, follow);
}

void DiagramPanel::updateMenus() {
    const bool on = focusing_.isOn();
    const bool focused = focusing_.present() != nullptr;
    exportPicture_->setEnabled(on ? focused : document().lastCompilation() != nullptr);
    // Code that was out of date would not show it.
    exportData_->setEnabled(on ? focused : document().compilation() && !document().outOfDate());
    showFocus_->setEnabled(!on && document().classifierProblem().isEmpty());
    pickFeatures_->setEnabled(focused);
    showWhole_->setEnabled(on && !document().compiling());
}

void DiagramPanel::updateTools() {
    const ScenePtr& scene = view_->stage().scene;
    const bool usable = scene && ShownDiagram::of(document()).compilation;
    previousPath_->setEnabled(usable);
    nextPath_->setEnabled(usable);
    minimise_->setVisible(!focusing_.isOn());
    minimise_->setEnabled(usable && document().compiler().canMinimise());
    const bool large = scene && (scene->folded() || next_.detail > usualDetail || next_.unfoldings > 0);
    focusBar_->refresh(usable && large && !scene->focus);
    unfoldMore_->setVisible(large);
    foldAgain_->setVisible(large);
    unfoldMore_->setEnabled(large && scene->folded() && next_.detail < mostDetail);

    QString size;
    if (scene) {
        const int nodes = static_cast<int>(scene->diagram().decisionNodeCount());
        size = scene->folded() ? tr("%1 of %Ln node(s)", nullptr, nodes).arg(localCount(scene->open.size()))
                               : tr("%Ln node(s)", nullptr, nodes);
    }
    status_->setText(pathNumber_.isEmpty() ? size : pathNumber_);
    status_->setToolTip(scene ? plainToolTip(nodeCountNote(*scene->compilation)) : QString());
}

} // namespace oddscope::ui
