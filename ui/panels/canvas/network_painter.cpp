#include "ui/panels/canvas/network_painter.h"

#include "ui/common/geometry.h"
#include "ui/common/theme.h"
#include "ui/panels/canvas/node_painter.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace oddscope::ui {
namespace {

/// Arrowheads shorter than this, in pixels, are only blots.
constexpr double leastHead = 2.5;
/// More arcs than this, drawn over the nodes, would hide them.
constexpr std::size_t mostArcsOnTop = 12;
/// More are drawn thin and faint, so that the nodes and the arcs of the selection stand out.
constexpr std::size_t mostBoldArcs = 80;

/// Qt draws a line of one pixel many times faster than a wider one, and from far away there are many to draw.
double lineWidth(const NetworkScene& scene, const QTransform& view, double width) {
    return view.m11() < leastZoomForBars ? 1 : width * scene.look().scale;
}

double headLength(const QTransform& view) {
    return std::min({22 * view.m11(), 5 + 5 * view.m11(), 16.0});
}

/// Paints the arcs that go behind the nodes, and returns the others: those of the selected nodes, if they are few.
std::vector<QPolygonF> paintArcs(QPainter& painter, const NetworkScene& scene, const QTransform& view,
                                 const QRectF& viewport) {
    const Theme& colors = scene.look();
    const std::vector<Arc> arcs = scene.arcs();
    const bool faint = scene.highlighting || headLength(view) < 5 || arcs.size() > mostBoldArcs;
    const QPen plain(faint ? colors.tint(colors.line, 0.5) : colors.line,
                     arcs.size() > mostBoldArcs ? 1 : lineWidth(scene, view, 1));
    std::vector<QPolygonF> emphasised;
    for (const Arc arc : arcs) {
        const QPolygonF line = view.map(scene.arcLine(arc));
        if (std::ranges::count(scene.newArcs, arc) > 0) {
            paintArrow(painter, line, QPen(colors.accent, 3 * colors.scale), 1.5 * headLength(view));
        } else if (scene.nodes[arc.parent].removed || scene.nodes[arc.child].removed ||
                   std::ranges::count(scene.cutArcs, arc) > 0) {
            paintArrow(painter, line, QPen(colors.grid, 1), headLength(view));
        } else if (scene.nodes[arc.parent].selected || scene.nodes[arc.child].selected) {
            emphasised.push_back(line);
        } else if (viewport.intersects(grownBy(line.boundingRect(), 1))) {
            paintArrow(painter, line, plain, headLength(view));
        }
    }
    if (emphasised.size() <= mostArcsOnTop) {
        return emphasised;
    }
    for (const QPolygonF& line : emphasised) {
        paintArrow(painter, line, QPen(colors.accent, 1), headLength(view));
    }
    return {};
}

void paintCycle(QPainter& painter, const NetworkScene& scene, const QTransform& view) {
    QPen pen(scene.look().error, 3 * scene.look().scale);
    for (std::size_t step = 1; step < scene.cycle.size(); ++step) {
        paintArrow(painter, view.map(scene.arcLine({scene.cycle[step - 1], scene.cycle[step]})), pen, 13);
    }
    // The refused arc is set off to one side, since it may lie on the very arc that it would reverse.
    QLineF refused = view.map(
        straightArc(scene.nodes[scene.cycle.back()].box, scene.nodes[scene.cycle.front()].box, scene.sideways));
    if (refused.length() > 0) {
        const QLineF side = refused.normalVector().unitVector();
        refused.translate(14 * side.dx(), 14 * side.dy());
    }
    pen.setStyle(Qt::DotLine);
    paintArrow(painter, QPolygonF({refused.p1(), refused.p2()}), pen, 13);
}

} // namespace

void paintNetwork(QPainter& painter, const NetworkScene& scene, const QTransform& view, const QRectF& viewport) {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QPolygonF> emphasised = paintArcs(painter, scene, view, viewport);
    const QRectF visible = view.inverted().mapRect(viewport.adjusted(-10, -10, 10, 10));
    for (int variable = 0; variable < scene.size(); ++variable) {
        if (visible.intersects(scene.nodes[variable].box)) {
            paintNode(painter, scene, variable, view);
        }
    }
    for (const QPolygonF& line : emphasised) {
        paintArrow(painter, line, QPen(scene.look().accent, lineWidth(scene, view, 1.6)), headLength(view));
    }
    if (scene.selectedArc) {
        paintArrow(painter, view.map(scene.arcLine(*scene.selectedArc)),
                   QPen(scene.look().accent, 3 * scene.look().scale), 13);
    }
    if (!scene.cycle.empty()) {
        paintCycle(painter, scene, view);
    }
    QRegion taken;
    if (scene.current >= 0) {
        paintCallout(painter, scene.nodes[scene.current], view, viewport, taken, scene.look());
    }
    for (const NetworkNode& node : scene.nodes) {
        if (node.role == VariableRole::Class || node.highlighted) {
            paintCallout(painter, node, view, viewport, taken, scene.look());
        }
    }
}

void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen, double head) {
    painter.setPen(pen);
    // The head takes the place of the line's last bends, or it would point past its node.
    QPolygonF shaft = line;
    const QPointF tip = shaft.takeLast();
    while (shaft.size() > 1 && QLineF(shaft.back(), tip).length() < head) {
        shaft.removeLast();
    }
    const double lastLength = QLineF(shaft.back(), tip).length();
    if (head < leastHead || lastLength < head) {
        painter.drawPolyline(line);
        return;
    }
    const QPointF back = (shaft.back() - tip) * (head / lastLength);
    const QPointF side = QPointF(-back.y(), back.x()) * 0.38;
    painter.drawPolyline(shaft << tip + back);
    const std::array corners{tip, tip + back + side, tip + back - side};
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(corners.data(), corners.size());
}

} // namespace oddscope::ui
