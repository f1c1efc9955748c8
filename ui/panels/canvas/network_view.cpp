#include "ui/panels/canvas/network_view.h"

#include "core/drawing/excerpt.h"
#include "ui/common/banner.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/document/focusing.h"
#include "ui/panels/canvas/network_canvas.h"
#include "ui/panels/canvas/node_text.h"
#include "ui/panels/canvas/placement.h"
#include "ui/panels/canvas/role_legend.h"

#include <QCheckBox>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr Changes shownChanges = Change::Structure | Change::Positions | Change::Classifier | Change::Evidence |
                                 Change::Selection | Change::Highlight | Change::Overlay;

/// In pixels. The nodes of an excerpt would be no wider than this.
constexpr double widthForAnyTitle = 80;
constexpr double titlePadding = 6;

/// How much a view has room for.
struct Room {
    int mostShownWhole;
    int excerptSize;
    std::size_t mostInLine;
};
constexpr Room sidePanel{20, 8, 3};
constexpr Room wideStrip{45, 22, 9};

const Room& roomFor(std::optional<OverlayKind> overlay) {
    return overlay ? wideStrip : sidePanel;
}

/// Each row is centred, and a long one is broken into equal lines. Nodes widen to fill the room, for long titles.
/// Variables in no row get a null box.
std::vector<QRectF> excerptBoxes(const std::vector<std::vector<int>>& rows, int variableCount, const Room& room,
                                 double aspect) {
    constexpr double height = 64;
    constexpr QSizeF gap(26, 32); // wide enough for arcs to pass
    std::vector<std::span<const int>> lines;
    std::size_t longest = 1;
    for (std::span<const int> rest : rows) {
        for (std::size_t left = (rest.size() + room.mostInLine - 1) / room.mostInLine; left > 0; --left) {
            const std::size_t length = lines.emplace_back(rest.first(rest.size() / left)).size();
            longest = std::max(longest, length);
            rest = rest.subspan(length);
        }
    }
    const double across = aspect * (height + gap.height()) * static_cast<double>(lines.size());
    const double width = std::clamp(across / static_cast<double>(longest) - gap.width(), nodeWidth, 2.5 * nodeWidth);
    std::vector<QRectF> boxes(variableCount);
    for (double top = 0; const std::span<const int> line : lines) {
        for (double place = static_cast<double>(line.size()) / -2; const int variable : line) {
            boxes[variable] = {place++ * (width + gap.width()), top, width, height};
        }
        top += height + gap.height();
    }
    return boxes;
}

/// So that the part of a long answer that is drawn is not taken for all of it.
QString noteOnUndrawn(const NetworkScene& scene) {
    const auto marked = std::ranges::count_if(scene.nodes, &NetworkNode::highlighted);
    const auto drawn = std::ranges::count_if(
        scene.nodes, [](const NetworkNode& node) { return node.highlighted && !node.box.isNull(); });
    return drawn == marked || drawn == 0
               ? QString()
               : NetworkView::tr("Only %L1 of the answer’s %L2 features are drawn.").arg(drawn).arg(marked);
}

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
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(0, 0, 6, 0);
    footer->addWidget(new RoleLegend, 1);
    layout->addLayout(footer);
    if (overlay != OverlayKind::Sensitivity) { // which has a whole tab, and shades every variable
        whole_ = named(new QCheckBox, "wholeNetwork", tr("Show the whole network"));
        whole_->setToolTip(whole_->accessibleName());
        footer->addWidget(whole_);
        connect(&Focusing::of(document), &Focusing::changed, this, &NetworkView::refreshLater);
        connect(whole_, &QCheckBox::toggled, this, [this] {
            wantsFit_ = true;
            placeAgain();
        });
    }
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
        placeAgain();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (marks_ && changes & Change::Structure) {
            marks_.emplace();
        }
    });
}

void NetworkView::setMarks(NetworkMarks marks) {
    marks_ = std::move(marks);
    refreshLater();
}

const Overlay* NetworkView::shownOverlay() const {
    return marks_ ? &marks_->overlay : overlay_ ? &document().pointing().overlay(*overlay_) : nullptr;
}

void NetworkView::refresh(Changes changes) {
    NetworkScene& scene = canvas_->scene();
    scene.project = document().project();
    scene.cutArcs = marks_ ? marks_->cutArcs : std::vector<Arc>();
    scene.newArcs = marks_ ? marks_->newArcs : std::vector<Arc>();
    if (changes & Change::Replaced) {
        banner_->hide();
        wantsFit_ = true;
    }
    const bool moved = std::exchange(wantsPlaces_, false) || changes & (Change::Structure | Change::Positions);
    if (moved || changes & Change::Classifier) {
        placeNodes(!(changes & Change::Structure));
        if (whole_) {
            whole_->setText(tr("Show all %L1").arg(scene.size()));
            whole_->setVisible(needsExcerpt());
        }
    }
    const int wasCurrent = scene.current;
    markNodes();
    markHighlight();
    if (whole_ && !whole_->isHidden() && !whole_->isChecked()) {
        placeExcerpt();
    }
    canvas_->routeArcs();
    if (std::exchange(wantsFit_, false)) {
        canvas_->frame(ZoomArea::Framing::Readable);
    } else {
        // A change of roles can end an excerpt.
        if (moved || (whole_ && changes & Change::Classifier)) {
            canvas_->reframe();
        }
        if (scene.current >= 0 && scene.current != wasCurrent && !canvas_->dragging()) {
            canvas_->reveal(scene.nodes[scene.current].box);
        }
    }
    if (legend_) {
        legend_->setText(shownOverlay() ? shownOverlay()->legend : noteOnUndrawn(scene));
        legend_->setHidden(legend_->text().isEmpty());
    }
    canvas_->redraw();
}

void NetworkView::placeAgain() {
    wantsPlaces_ = true;
    refreshLater();
}

void NetworkView::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    if (whole_) {
        placeAgain();
    }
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

bool NetworkView::needsExcerpt() const {
    const NetworkScene& scene = canvas_->scene();
    if (scene.size() == 0 || scene.project->classifier.classes.empty()) {
        return false;
    }
    if (scene.size() > roomFor(overlay_).mostShownWhole) {
        return true;
    }
    // An overlay is about every variable, so there it is better to cut titles short.
    const QRectF bounds = canvas_->drawingBounds();
    const double room = nodeWidth * std::min(canvas_->width() / bounds.width(), canvas_->height() / bounds.height());
    return !overlay_ && room < widthForAnyTitle &&
           std::ranges::any_of(
               scene.nodes, [&](const NetworkNode& node) { return leastTitleWidth(node.title) + titlePadding > room; });
}

void NetworkView::placeExcerpt() {
    NetworkScene& scene = canvas_->scene();
    const Classifier& classifier = scene.project->classifier;
    // Beside a focus, its features are the ones worth the room.
    const FocusPtr focus = Focusing::of(document()).latest();
    const std::vector<int>& features =
        focus && !overlay_ ? focus->compilation->classifier().features : classifier.features;
    ExcerptRequest request{classifier.classes, {}, features, scene.highlighting ? 0 : roomFor(overlay_).excerptSize};
    for (int variable = 0; variable < scene.size(); ++variable) {
        if (scene.nodes[variable].highlighted || scene.nodes[variable].mark.emphasised) {
            request.needed.push_back(variable);
        }
    }
    if (overlay_ == OverlayKind::Blocks && !marks_) { // all the splits of a long ladder would make a tower of specks
        constexpr std::size_t mostSplits = 5;
        std::ranges::stable_sort(request.needed, {}, [&](int variable) { return scene.nodes[variable].mark.group; });
        request.needed.resize(std::min(request.needed.size(), mostSplits));
    }
    std::vector<std::vector<int>> rows = excerptRows(scene.network(), request);
    // A guarantee of a hundred features would leave none of them readable.
    if (const int most = 2 * roomFor(overlay_).excerptSize; scene.highlighting && std::ssize(request.needed) > most) {
        request = {classifier.classes, {}, request.needed, most};
        rows = excerptRows(scene.network(), request);
    }
    // The selection comes on top, so that a click on a node moves nothing.
    for (const std::vector<int>& row : rows) {
        request.needed.insert(request.needed.end(), row.begin(), row.end());
    }
    if (scene.current >= 0) {
        request.needed.push_back(scene.current);
        rows = excerptRows(scene.network(), request);
    }
    const double aspect = static_cast<double>(width()) / std::max(height(), 1);
    const std::vector<QRectF> boxes = excerptBoxes(rows, scene.size(), roomFor(overlay_), aspect);
    for (int variable = 0; variable < scene.size(); ++variable) {
        wantsFit_ = std::exchange(scene.nodes[variable].box, boxes[variable]) != boxes[variable] || wantsFit_;
    }
    scene.sideways = false;
}

void NetworkView::markNodes() {
    NetworkScene& scene = canvas_->scene();
    const std::vector<VariableRole> roles = rolesOf(scene.network(), scene.project->classifier);
    const auto* marks = shownOverlay() ? &shownOverlay()->marks : nullptr;
    for (int variable = 0; variable < scene.size(); ++variable) {
        NetworkNode& node = scene.nodes[variable];
        node.role = roles[variable];
        node.observed = marks_ ? unobserved : document().subject().evidence()[variable];
        node.removed = marks_ && variable < std::ssize(marks_->kept) && !marks_->kept[variable];
        node.mark = marks && variable < std::ssize(*marks) ? (*marks)[variable] : VariableMark();
        node.selected = false;
        node.highlighted = false;
        node.contrasted = unobserved;
    }
    scene.current = -1;
    for (const int variable : document().pointing().selection().variables) {
        if (variable < scene.size()) {
            scene.nodes[variable].selected = true;
            scene.current = variable;
            scene.selectedArc.reset();
        }
    }
}

void NetworkView::markHighlight() {
    NetworkScene& scene = canvas_->scene();
    const Highlight& highlight = document().pointing().highlight();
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
