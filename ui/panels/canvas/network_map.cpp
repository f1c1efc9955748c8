#include "ui/panels/canvas/network_map.h"

#include "ui/common/theme.h"
#include "ui/panels/canvas/network_canvas.h"

#include <QPainter>

namespace oddscope::ui {
namespace {

bool standsOut(const NetworkNode& node) {
    return node.selected || node.role == VariableRole::Class;
}

} // namespace

NetworkMap::NetworkMap(NetworkCanvas& canvas) : OverviewMap(canvas, "networkOverview"), canvas_(canvas) {}

void NetworkMap::paintDrawing(QPainter& painter, const QTransform& toMap) const {
    const QColor plain = theme().tint(theme().line, 0.6);
    for (const NetworkNode& node : canvas_.scene().nodes) {
        if (node.box.isNull()) {
            continue;
        }
        // Whole pixels are filled many times faster, and the map is painted in every frame.
        const QRectF box = toMap.mapRect(node.box);
        const QRect pixels(box.topLeft().toPoint(), box.size().toSize().expandedTo({1, 1}));
        if (standsOut(node)) {
            painter.fillRect(pixels.adjusted(-1, -1, 1, 1), node.selected ? theme().accent : theme().text);
        } else {
            painter.fillRect(pixels, plain);
        }
    }
}

int NetworkMap::hiddenBy(const QRectF& area) const {
    const QRectF covered = canvas_.view().inverted().mapRect(area);
    int weight = 0;
    for (const NetworkNode& node : canvas_.scene().nodes) {
        if (covered.intersects(node.box)) {
            weight += standsOut(node) ? 20 : 2;
        }
    }
    return weight;
}

} // namespace oddscope::ui
