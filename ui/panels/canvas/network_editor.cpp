#include "ui/panels/canvas/network_editor.h"

#include "core/drawing/crossings.h"
#include "core/network/edit/rows.h"
#include "ui/common/banner.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/background_export.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/edit_canvas.h"
#include "ui/panels/canvas/network_actions.h"
#include "ui/panels/canvas/network_picture.h"
#include "ui/panels/canvas/placement.h"
#include "ui/panels/canvas/variable_finder.h"

#include <QPushButton>
#include <QToolBar>
#include <QVBoxLayout>

#include <numeric>

namespace oddscope::ui {
namespace {

constexpr Changes posteriorChanges = Change::Structure | Change::Tables | Change::Preview | Change::Evidence;
constexpr double inferenceSeconds = 30;
/// At which a node that was searched for is shown.
constexpr double readingZoom = 0.9;

} // namespace

NetworkEditor::NetworkEditor(Document& document, QWidget* parent)
    : NetworkEditor(document, new EditCanvas(document), parent) {}

NetworkEditor::NetworkEditor(Document& document, EditCanvas* canvas, QWidget* parent)
    : NetworkView(document, canvas, posteriorChanges, parent), canvas_(canvas),
      actions_(new NetworkActions(*this, *canvas)), finder_(new VariableFinder), status_(plainLabel()) {
    identify(this, "networkEditor", tr("Network editor"));
    identify(canvas_, "networkCanvas", tr("Network drawing"));
    status_->setObjectName("networkStatus");
    status_->setContentsMargins(8, 3, 8, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(banner());
    layout->addWidget(canvas_, 1);
    layout->addWidget(status_);
    // Tab enters a panel at its focus proxy, and would pass over what stands before that.
    setTabOrder(canvas_, finder_);

    offerExport();

    inference_.setTimeLimit(inferenceSeconds);
    connect(&inference_, &Job::failed, this, [this](const JobFailure& failure) {
        showPosteriors({}, tr("The posteriors cannot be shown. %1").arg(failure.text));
    });
    connect(canvas_, &EditCanvas::stateChanged, this, &NetworkEditor::updateControls);
    connect(canvas_, &ZoomArea::cameraMoved, this, &NetworkEditor::refreshLater);
    connect(finder_, &VariableFinder::found, this, [this](int variable) {
        this->document().pointing().selectVariables({variable});
        refreshNow();
        canvas_->setFocus();
        if (variable < canvas_->scene().size()) {
            canvas_->focusOn(canvas_->scene().nodes[variable].box, readingZoom);
        }
    });
}

void NetworkEditor::offerExport() {
    auto* action = new QAction(tr("Network as Picture…"), this);
    action->setObjectName("exportNetworkPicture");
    connect(action, &QAction::triggered, this, [this] { exportNetworkPicture(this, document()); });
    const auto enable = [this, action] { action->setEnabled(document().network().size() > 0); };
    connect(&document(), &Document::changed, action, enable);
    enable();
    addMenuAction(Menu::Export, offeredEverywhere(action));
}

QWidget* NetworkEditor::makeToolBar() {
    auto* toolBar = named(new QToolBar, "networkToolBar", tr("Drawing tools"));
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->setIconSize({18, 18});
    actions_->fill(*toolBar);

    auto* find = new QAction(tr("&Find Variable…"), this);
    find->setObjectName("findVariable");
    find->setShortcut(QKeySequence::Find);
    connect(find, &QAction::triggered, finder_, [this] { finder_->setFocus(Qt::ShortcutFocusReason); });
    addAction(find);
    addMenuAction(Menu::Edit, find);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(2, 0, 6, 0);
    row->addWidget(toolBar, 1);
    row->addWidget(finder_);
    return bar;
}

void NetworkEditor::refresh(Changes changes) {
    const int nodesBefore = canvas_->scene().size();
    NetworkView::refresh(changes);
    const bool laidOut = canvas_->scene().size() != nodesBefore;
    if (changes & Change::Structure) {
        finder_->setVariables(document().network(), document().displayNames());
    }
    if (changes & Change::Replaced) {
        offerLayout();
    }
    if (changes & Change::Theme) {
        actions_->updateIcons();
    }
    if (laidOut || changes & (Change::Structure | Change::Tables)) {
        markUnbalanced();
    }
    if (laidOut || changes & posteriorChanges) {
        inference_.cancel();
        posteriorsStale_ = true;
    }
    updatePosteriors();
    updateControls();
}

void NetworkEditor::offerLayout() {
    // There are no boxes yet where the file has no positions. A project's arrangement is the user's own.
    Placement& placement = Placement::of(document());
    const std::vector<NodeBox> boxes = placement.boxes();
    if (boxes.empty() || !document().network()[0].position || document().path().isEmpty() ||
        document().path().endsWith(".oddscope", Qt::CaseInsensitive) || !isTangled(document().network(), boxes)) {
        return;
    }
    banner()->showNotice(Banner::Kind::Information, tr("Many arcs cross in the file’s own arrangement."));
    banner()
        ->addButton(tr("Lay Out the Network"),
                    [this, &placement] {
                        canvas_->setFocus(); // or the keys would go to whatever follows the notice
                        placement.layOutAgain();
                    })
        ->setObjectName("untangle");
}

void NetworkEditor::markUnbalanced() {
    NetworkScene& scene = canvas_->scene();
    const bool sound = document().networkProblem().isEmpty();
    for (int variable = 0; variable < scene.size(); ++variable) {
        scene.nodes[variable].unbalanced = !sound && !unbalancedRows(scene.network()[variable]).empty();
    }
}

void NetworkEditor::updatePosteriors() {
    if (!posteriorsStale_) {
        return;
    }
    // Inference on a large network is costly, and from far away there are no bars to see.
    if (!canvas_->showsBars() || !document().networkProblem().isEmpty()) {
        showPosteriors({}, {});
        return;
    }
    posteriorsStale_ = false;
    inference_.start(
        [model = document().effective(), evidence = document().subject().evidence()](const Control& control) {
            std::vector<int> all(evidence.size());
            std::iota(all.begin(), all.end(), 0);
            return posteriors(model->network, all, evidence, control);
        },
        [this](const auto& answer) {
            showPosteriors(answer.value_or(std::vector<std::vector<double>>()),
                           answer ? QString() : tr("This evidence is impossible. Click an observed state to undo it."));
        });
}

void NetworkEditor::showPosteriors(std::vector<std::vector<double>> posteriors, const QString& problem) {
    NetworkScene& scene = canvas_->scene();
    posteriors.resize(scene.nodes.size());
    for (int variable = 0; variable < scene.size(); ++variable) {
        scene.nodes[variable].posterior = std::move(posteriors[variable]);
    }
    inferenceProblem_ = problem;
    canvas_->update();
    updateControls();
}

void NetworkEditor::updateControls() {
    actions_->update();
    const QString wrong = canvas_->awaitsChild() ? QString() : problem();
    QPalette colors;
    colors.setColor(QPalette::WindowText, wrong.isEmpty() ? theme().mutedText : theme().error);
    status_->setPalette(colors);
    status_->setText(wrong.isEmpty() ? guidance() : QStringLiteral("⚠ ") + wrong);
}

QString NetworkEditor::problem() const {
    const NetworkScene& scene = canvas_->scene();
    if (!scene.cycle.empty()) {
        QStringList titles;
        for (const int variable : scene.cycle) {
            titles << scene.nodes[variable].title;
        }
        titles << QString(titles.first());
        return tr("That arc would close a cycle: %1.").arg(titles.join(QStringLiteral(" → ")));
    }
    return scene.size() == 0 || document().networkProblem().isEmpty() ? inferenceProblem_ : document().networkProblem();
}

QString NetworkEditor::guidance() const {
    const NetworkScene& scene = canvas_->scene();
    if (canvas_->awaitsChild()) {
        return tr("Click the arc’s child, or choose it with the arrow keys and press Enter. Esc cancels.");
    }
    if (scene.selectedArc) {
        return tr("Delete removes the arc from “%1” to “%2” and averages the rows that it told apart.")
            .arg(scene.nodes[scene.selectedArc->parent].title, scene.nodes[scene.selectedArc->child].title);
    }
    if (scene.size() < 2) {
        return tr("Double-click to add a variable. The first is the class, and later ones are features.");
    }
    if (!canvas_->showsBars()) {
        return tr("Zoom in (Ctrl+wheel) to see the probabilities. Drag to pan. Shift+drag selects several.");
    }
    return tr("Click a state to observe it. Drag one node onto another for an arc. Shift+drag selects several.");
}

} // namespace oddscope::ui
