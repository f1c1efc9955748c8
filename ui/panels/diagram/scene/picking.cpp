#include "ui/panels/diagram/scene/picking.h"

#include "ui/common/geometry.h"
#include "ui/panels/diagram/scene/diagram_painter.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr double reach = 7;

} // namespace

Spot spotAt(const DiagramScene& scene, const DrawingCamera& camera, QPointF point) {
    for (int item = 0; item < std::ssize(scene.items); ++item) {
        if (camera.box(scene.items[item].centre, scene.items[item].size).contains(point)) {
            return {.item = item};
        }
    }
    Spot nearest;
    double least = reach;
    for (int index = 0; index < std::ssize(scene.edges); ++index) {
        const SceneEdge& edge = scene.edges[index];
        if (!edge.label.isEmpty() && camera.box(edge.labelCentre, edge.labelSize).contains(point)) {
            return {.edge = index};
        }
        const QRectF around = camera.transform().mapRect(edge.curve.boundingRect());
        if (!grownBy(around, reach).contains(point)) {
            continue;
        }
        for (const QPolygonF& line : edgePath(edge, camera).toSubpathPolygons()) {
            if (const double distance = distanceToLine(line, point); distance < least) {
                least = distance;
                nearest.edge = index;
            }
        }
    }
    return nearest;
}

std::vector<int> edgesFrom(const DiagramScene& scene, int item) {
    std::vector<int> edges;
    for (int edge = 0; edge < std::ssize(scene.edges); ++edge) {
        if (scene.edges[edge].from == item) {
            edges.push_back(edge);
        }
    }
    std::ranges::stable_sort(edges, {}, [&](int edge) {
        const QPointF heading = scene.edges[edge].curve[3] - scene.edges[edge].curve[0];
        return std::atan2(heading.x(), heading.y());
    });
    return edges;
}

} // namespace oddscope::ui
