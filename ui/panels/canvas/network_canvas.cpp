#include "ui/panels/canvas/network_canvas.h"

#include "ui/common/geometry.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/network_map.h"
#include "ui/panels/canvas/network_painter.h"
#include "ui/panels/canvas/node_description.h"
#include "ui/panels/canvas/node_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Around the nodes, in the scene's units: room for the ring of the selection, and for detours.
constexpr double drawingMargin = 18;
constexpr double pixelMargin = 4;
/// Nodes without bars may grow taller by so much, for a second line of text.
constexpr double mostHeightening = 1.7;
/// So few are routed within a frame, and are then never seen straight.
constexpr std::size_t mostArcsRoutedAtOnce = 60;

int firstShown(const NetworkScene& scene) {
    const auto shown = std::ranges::find_if(scene.nodes, [](const NetworkNode& node) { return !node.box.isNull(); });
    return static_cast<int>(shown - scene.nodes.begin());
}

} // namespace

NetworkCanvas::NetworkCanvas(Document& document, QWidget* parent) : ZoomArea(parent), document_(document) {
    new NetworkMap(*this);
}

void NetworkCanvas::nodesChanged() {
    scene_.sideways = scene_.flowsSideways();
}

void NetworkCanvas::routeArcs() {
    ArcPlan plan = scene_.arcPlan();
    if (plan == routed_) {
        return;
    }
    routed_ = std::move(plan);
    if (routed_.arcs.size() <= mostArcsRoutedAtOnce) {
        routing_.cancel();
        scene_.detours = findDetours(routed_);
        return;
    }
    routing_.start([plan = routed_](const Control& control) { return findDetours(plan, control); },
                   [this](Detours detours) {
                       scene_.detours = std::move(detours);
                       update();
                   });
}

void NetworkCanvas::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setAccessibleDescription(scene_.size() == 0 ? text : tr("Use the arrow keys to go from variable to variable."));
}

bool NetworkCanvas::showsBars() const {
    return scene_.withBars && scene_.size() > 0 && zoom() >= leastZoomForBars;
}

QRectF NetworkCanvas::drawingBounds() const {
    const QRectF bounds = scene_.bounds();
    return bounds.isNull() ? bounds : grownBy(bounds, drawingMargin);
}

CanvasItem NetworkCanvas::describeItem(int item) const {
    return {spokenName(scene_, item), spokenDescription(scene_, item), scene_.nodes[item].selected};
}

QRectF NetworkCanvas::itemBox(int item) const {
    return view().mapRect(scene_.nodes[item].box);
}

void NetworkCanvas::chooseItem(int item) {
    select(item, Qt::NoModifier);
}

DrawingCamera NetworkCanvas::framedCamera(Framing /*framing*/) const {
    const QRectF bounds = drawingBounds();
    const QRectF room = grownBy(rect(), -pixelMargin);
    DrawingCamera camera;
    camera.zoom(bounds.isNull()
                    ? theme().scale
                    : std::min({room.width() / bounds.width(), room.height() / bounds.height(), theme().scale}),
                {});
    if (!scene_.withBars && !bounds.isNull()) {
        camera.yScale = std::min({room.height() / bounds.height(), mostHeightening * camera.xScale, theme().scale});
    }
    camera.centreOn(bounds.center(), size());
    return camera;
}

bool NetworkCanvas::event(QEvent* event) {
    // Input names variables by their index in the scene, so the scene must not lag behind the Document.
    if (event->isInputEvent()) {
        emit sceneNeeded();
    }
    if (event->type() != QEvent::ToolTip) {
        return ZoomArea::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto variable = nodeUnder(help->pos())) {
        QToolTip::showText(help->globalPos(), plainToolTip(describeNode(scene_, *variable)), this,
                           itemBox(*variable).toRect());
    }
    return true;
}

void NetworkCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (scene_.size() == 0) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    } else {
        paintNetwork(painter, scene_, view(), rect());
    }
    paintFocusFrame(painter);
}

void NetworkCanvas::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = directionOf(event->key());
    if (event->key() == Qt::Key_Escape && scene_.current >= 0) {
        document_.pointing().selectVariables({});
    } else if (direction.isNull() || scene_.size() == 0) {
        ZoomArea::keyPressEvent(event);
    } else if (const auto next =
                   scene_.current < 0 ? firstShown(scene_) : scene_.neighbour(scene_.current, direction)) {
        select(*next, event->modifiers() & Qt::ShiftModifier);
    }
}

void NetworkCanvas::released(const QMouseEvent& event) {
    if (dragged()) {
        return;
    }
    if (const auto variable = nodeUnder(event.position())) {
        const bool toggles = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        select(*variable, toggles ? Qt::ControlModifier : Qt::NoModifier);
    } else {
        document_.pointing().selectVariables({});
    }
}

/// Shift adds to the selection, and Control adds to it or takes away.
void NetworkCanvas::select(int variable, Qt::KeyboardModifiers modifiers) {
    std::vector<int> variables = modifiers ? document_.pointing().selection().variables : std::vector<int>();
    if (std::erase(variables, variable) == 0 || !modifiers.testFlag(Qt::ControlModifier)) {
        variables.push_back(variable);
    }
    document_.pointing().selectVariables(std::move(variables));
}

} // namespace oddscope::ui
