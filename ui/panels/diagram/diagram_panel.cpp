#include "ui/panels/diagram/diagram_panel.h"

#include "ui/common/banner.h"
#include "ui/common/empty_state.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/panels/diagram/diagram_export.h"
#include "ui/panels/diagram/diagram_map.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/diagram/legend_strip.h"
#include "ui/panels/diagram/path_navigator.h"
#include "ui/panels/diagram/row_header.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <QToolBar>

namespace oddscope::ui {
namespace {

constexpr Changes pictureChanges = Change::Compilation | Change::Evidence | Change::Highlight;

} // namespace

DiagramPanel::DiagramPanel(Document& document, QWidget* parent)
    : Panel(document, modelChanges | pictureChanges | Change::CompileState | Change::Selection, parent),
      view_(named(new DiagramView, "diagramView", tr("Ordered decision diagram (ODD)"))),
      header_(new RowHeader(*view_)), navigator_(new PathNavigator(document, *view_)),
      banner_(named(new Banner, "diagramNotice", tr("Notice about the diagram"))),
      status_(named(hintLabel(), "diagramSize", tr("Size of the diagram"))) {
    identify(this, "diagram", tr("Diagram"));
    setHelpTopic(this, QStringLiteral("diagram"));
    view_->setAccessibleDescription(tr("Use the arrow keys to walk the diagram."));
    header_->setFocusPolicy(Qt::ClickFocus); // first, or Qt would pass it on to the proxy
    header_->setFocusProxy(view_);
    new DiagramMap(*view_);
    emptyState_ = fillWith(makeContent());

    // The window offers these while the panel is hidden too, and refresh() is not called then.
    connect(&document, &Document::changed, this, &DiagramPanel::updateExports);
    updateExports();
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
    grid->addWidget(banner_, 1, 0, 1, 2);
    grid->addWidget(header_, 2, 0);
    grid->addWidget(view_, 2, 1);
    grid->addWidget(new LegendStrip(*view_), 3, 0, 1, 2);
    grid->setRowStretch(2, 1);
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

QToolBar* DiagramPanel::makeToolBar() {
    auto* bar = named(new QToolBar, "diagramTools", tr("Diagram tools"));
    status_->setWordWrap(false);
    status_->setIndent(6);

    const auto addTool = [&](QAction* action, const QString& face) {
        action->setIconText(face);
        bar->addAction(action);
        identify(bar->widgetForAction(action), qPrintable(action->objectName() + "Button"), action->text());
        addMenuAction(Menu::View, action);
        return action;
    };

    previousPath_ = addTool(
        makeAction("previousPath", tr("Previous Path"), {Qt::Key_PageUp}, [this] { navigator_->step(Step::Previous); }),
        QStringLiteral("◂"));
    nextPath_ =
        addTool(makeAction("nextPath", tr("Next Path"), {Qt::Key_PageDown}, [this] { navigator_->step(Step::Next); }),
                QStringLiteral("▸"));
    bar->addSeparator();
    addTool(makeAction("zoomOutDiagram", tr("Zoom Out"), {Qt::Key_Minus}, [this] { view_->zoomOut(); }),
            QStringLiteral("−"));
    addTool(makeAction("zoomInDiagram", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { view_->zoomIn(); }),
            QStringLiteral("+"));
    addTool(makeAction("fitDiagram", tr("Fit the Diagram"), {Qt::Key_0}, [this] { view_->fit(); }), tr("Fit"));
    bar->addSeparator();
    unfoldMore_ =
        addTool(makeAction("unfoldMore", tr("Unfold More"), {Qt::Key_U}, [this] { setDetail(2 * next_.detail); }),
                tr("Unfold"));
    foldAgain_ =
        addTool(makeAction("foldAgain", tr("Fold Again"), {Qt::Key_F}, [this] { setDetail(usualDetail); }), tr("Fold"));
    minimise_ = addTool(
        makeAction("minimiseDiagram", tr("Minimise the Diagram"), {}, [this] { document().compiler().minimise(); }),
        tr("Minimise"));
    minimise_->setToolTip(tr("Look for an order of the features that needs fewer nodes"));

    bar->addWidget(status_);

    exportPicture_ = makeAction("exportDiagramPicture", tr("Diagram as Picture…"), {},
                                [this] { exportPicture(this, document(), presentRequest()); });
    exportData_ = makeAction("exportDiagramData", tr("Diagram as Data or Code…"), {},
                             [this] { exportDiagram(this, document(), document().lastCompilation()); });
    addMenuAction(Menu::Export, exportPicture_);
    addMenuAction(Menu::Export, exportData_);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addActions(actions());
    return bar;
}

void DiagramPanel::refresh(Changes changes) {
    const CompilationPtr last = document().lastCompilation();
    if (changes & Change::Replaced || !last) {
        job_.cancel();
        next_ = {};
        view_->setStage({});
        banner_->hide();
    }
    if (last) {
        emptyState_->showContent();
    } else {
        requireCompilation(*emptyState_);
    }
    if (changes & (Change::Compilation | Change::Selection) || document().subject().instance() != numberedInstance_) {
        pathNumber_.clear();
    }
    view_->setStale(last && !document().compilation());
    if (last && changes & pictureChanges) {
        restage();
    }
    showSelection(changes.testFlag(Change::Selection));
    updateTools();
}

StageRequest DiagramPanel::presentRequest() const {
    StageRequest request = next_;
    request.compilation = document().lastCompilation();
    if (request.compilation != next_.compilation) {
        request.toUnfold.clear();
    }
    request.font = font();
    if (document().compilation()) {
        request.instance = document().subject().instance();
        request.highlight = document().pointing().highlight();
    }
    const ScenePtr& shown = view_->stage().scene;
    if (!startAfresh_ && shown &&
        shown->compilation->classifier().features == request.compilation->classifier().features) {
        request.previous = shown;
    }
    return request;
}

void DiagramPanel::restage() {
    // A running job is left to finish. Were it cancelled, a slider in motion would never let a layout through.
    restagePending_ = job_.running();
    if (restagePending_ || !document().lastCompilation()) {
        return;
    }
    const StageRequest request = presentRequest();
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
    const bool current = stage.scene && stage.scene->compilation == document().lastCompilation();
    view_->setSelectedNode(current ? document().pointing().selection().node : std::nullopt, follow);
}

void DiagramPanel::updateExports() {
    exportPicture_->setEnabled(document().lastCompilation() != nullptr);
    // Code that was out of date would not show it.
    exportData_->setEnabled(document().compilation() && !document().outOfDate());
}

void DiagramPanel::updateTools() {
    const ScenePtr& scene = view_->stage().scene;
    const bool usable = scene && document().compilation();
    const CompileActivity activity = document().compiler().activity();
    previousPath_->setEnabled(usable);
    nextPath_->setEnabled(usable);
    minimise_->setEnabled(usable && !document().outOfDate() && activity == CompileActivity::Idle);
    const bool large = scene && (scene->folded() || next_.detail > usualDetail || next_.unfoldings > 0);
    unfoldMore_->setVisible(large);
    foldAgain_->setVisible(large);
    unfoldMore_->setEnabled(large && scene->folded() && next_.detail < mostDetail);

    QString size;
    if (scene) {
        const int nodes = static_cast<int>(scene->diagram().decisionNodeCount());
        size = scene->folded() ? tr("%1 of %Ln node(s) shown", nullptr, nodes).arg(localCount(scene->open.size()))
                               : tr("%Ln node(s)", nullptr, nodes);
    }
    status_->setText(pathNumber_.isEmpty() ? size : pathNumber_);
}

} // namespace oddscope::ui
