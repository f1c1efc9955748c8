#include "ui/panels/diagram/diagram_map.h"

#include "ui/common/theme.h"
#include "ui/panels/diagram/diagram_view.h"
#include "ui/panels/diagram/scene/diagram_painter.h"

#include <QPainter>

namespace oddscope::ui {

DiagramMap::DiagramMap(DiagramView& view) : OverviewMap(view, "diagramOverview"), diagram_(view) {}

void DiagramMap::paintDrawing(QPainter& painter, const QTransform& toMap) const {
    const auto& [scene, lighting] = diagram_.stage();
    for (const bool lit : {false, true}) {
        for (std::size_t index = 0; index < scene->edges.size(); ++index) {
            const Light light = lighting.edges[index];
            if (light.any() == lit) {
                const QPolygonF& curve = scene->edges[index].curve;
                painter.setPen(lit ? lightColor(light, theme()) : theme().tint(theme().line, 0.45));
                painter.drawLine(toMap.map(QLineF(curve.front(), curve.back())));
            }
        }
    }
}

int DiagramMap::hiddenBy(const QRectF& area) const {
    const auto& [scene, lighting] = diagram_.stage();
    int weight = 0;
    for (std::size_t index = 0; index < scene->items.size(); ++index) {
        if (diagram_.camera().box(scene->items[index].centre, scene->items[index].size).intersects(area)) {
            weight += lighting.items[index].any() ? 20 : 1;
        }
    }
    return weight;
}

} // namespace oddscope::ui
