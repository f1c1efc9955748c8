#include "ui/canvas/network_view.h"

#include "ui/canvas/network_canvas.h"
#include "ui/canvas/placement.h"
#include "ui/canvas/role_legend.h"
#include "ui/common/banner.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr Changes shownChanges = Change::Structure | Change::Positions | Change::Classifier | Change::Evidence |
                                 Change::Selection | Change::Highlight | Change::Overlay;

} // namespace

NetworkView::NetworkView(Document& document, std::optional<OverlayKind> overlay, QWidget* parent)
    : NetworkView(document, new NetworkCanvas(document), {}, parent) {
    overlay_ = overlay;
    identify(this, "networkView", tr("Network"));
    identify(canvas_, "networkViewCanvas", tr("Network drawing"));
    legend_ = hintLabel();
    legend_->setContentsMargins(6, 2, 6, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(canvas_, 1);
    layout->addWidget(legend_);
    layout->addWidget(new RoleLegend);
}

NetworkView::NetworkView(Document& document, NetworkCanvas* canvas, Changes interests, QWidget* parent)
    : Panel(document, shownChanges | interests, parent), canvas_(canvas), banner_(new Banner(this)) {
    setFocusProxy(canvas_);
    connect(canvas_, &NetworkCanvas::sceneNeeded, this, &Panel::refreshNow);
    banner_->setClosable(true);
    connect(&Placement::of(document), &Placement::laidOut, this, [this](const QString& problem) {
        if (!problem.isEmpty()) {
            banner_->showNotice(Banner::Kind::Warning, problem);
        }
        wantsFit_ = true;
        invalidate(Change::Positions);
    });
}

void NetworkView::refresh(Changes changes) {
    NetworkScene& scene = canvas_->scene();
    scene.project = document().project();
    if (changes & Change::Replaced) {
        banner_->hide();
        wantsFit_ = true;
    }
    if (changes & (Change::Structure | Change::Positions)) {
        placeNodes(!(changes & Change::Structure));
    }
    const int wasCurrent = scene.current;
    markNodes();
    markHighlight();
    if (std::exchange(wantsFit_, false)) {
        canvas_->fit();
    } else if (scene.current >= 0 && scene.current != wasCurrent && !canvas_->dragging()) {
        canvas_->reveal(scene.nodes[scene.current].box);
    }
    if (legend_) {
        legend_->setText(overlay_ ? document().overlay(*overlay_).legend : QString());
        legend_->setHidden(legend_->text().isEmpty());
    }
    canvas_->update();
}

void NetworkView::placeNodes(bool keepPosteriors) {
    NetworkScene& scene = canvas_->scene();
    const std::vector<NodeBox> boxes = Placement::of(document()).boxes();
    scene.nodes.resize(boxes.size());
    for (int variable = 0; variable < scene.size(); ++variable) {
        NetworkNode& node = scene.nodes[variable];
        node.title = document().displayNames()[variable];
        node.box = toRect(boxes[variable]);
        if (!keepPosteriors) {
            node.posterior.clear();
        }
    }
    if (scene.network().size() > 0) {
        canvas_->setPlaceholder(tr("Laying out the network…"));
    } else {
        canvas_->setPlaceholder(scene.withBars ? tr("Double-click anywhere to add a variable, or press N.")
                                               : tr("There is no network yet. Draw one in the Model workspace."));
    }
    canvas_->nodesChanged();
}

void NetworkView::markNodes() {
    NetworkScene& scene = canvas_->scene();
    const std::vector<VariableRole> roles = rolesOf(scene.network(), scene.project->classifier);
    const auto* marks = overlay_ ? &document().overlay(*overlay_).marks : nullptr;
    for (int variable = 0; variable < scene.size(); ++variable) {
        NetworkNode& node = scene.nodes[variable];
        node.role = roles[variable];
        node.observed = document().evidence()[variable];
        node.mark = marks && variable < std::ssize(*marks) ? (*marks)[variable] : VariableMark();
        node.selected = false;
        node.highlighted = false;
        node.contrasted = unobserved;
    }
    scene.current = -1;
    for (const int variable : document().selection().variables) {
        if (variable < scene.size()) {
            scene.nodes[variable].selected = true;
            scene.current = variable;
            scene.selectedArc.reset();
        }
    }
}

void NetworkView::markHighlight() {
    NetworkScene& scene = canvas_->scene();
    const Highlight& highlight = document().highlight();
    const std::vector<int>& features = scene.project->classifier.features;
    const bool shown = highlight.kind != Highlight::Kind::None && !overlay_ && scene.size() > 0;
    scene.highlighting = shown && !scene.withBars; // the editor's nodes must all stay readable
    for (int feature = 0; shown && feature < std::ssize(features); ++feature) {
        NetworkNode& node = scene.nodes[features[feature]];
        node.highlighted = std::ranges::count(highlight.features, feature) > 0;
        if (highlight.second.size() == features.size() && highlight.second[feature] != node.observed) {
            node.contrasted = highlight.second[feature];
        }
    }
}

} // namespace oddscope::ui
