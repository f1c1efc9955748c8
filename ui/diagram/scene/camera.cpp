#include "ui/diagram/scene/camera.h"

#include "ui/diagram/scene/scene.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

double confiningShift(double start, double length, double room) {
    if (length <= room + 1) {
        return (room - length) / 2 - start;
    }
    return std::clamp(start, room - length, 0.0) - start;
}

} // namespace

QRectF DiagramCamera::box(QPointF centre, QSizeF size) const {
    QRectF box({}, size * glyphScale);
    box.moveCenter(map(centre));
    return box;
}

void DiagramCamera::zoom(double factor, QPointF fixedPoint) {
    xScale *= factor;
    yScale *= factor;
    glyphScale *= factor;
    offset = fixedPoint + (offset - fixedPoint) * factor;
}

void DiagramCamera::confine(const QRectF& sceneBounds, QSizeF view) {
    const QRectF shown = transform().mapRect(sceneBounds);
    offset += QPointF(confiningShift(shown.left(), shown.width(), view.width()),
                      confiningShift(shown.top(), shown.height(), view.height()));
}

DiagramCamera DiagramCamera::fitting(const DiagramScene& scene, QSizeF view, double least, double most) {
    const double flattest = scene.labelled ? 0.85 : 0.48; // any flatter, and one row would touch the next
    const double across = view.width() / scene.bounds.width();
    const double down = view.height() / scene.bounds.height();
    const double glyph = std::clamp(std::min(across, down / flattest), least, most);
    DiagramCamera camera{std::clamp(across, glyph, 2 * glyph),
                         std::clamp(down, flattest * glyph, (scene.labelled ? 1.9 : 1.6) * glyph), glyph};
    camera.offset = QPointF(view.width() / 2, 0) - camera.map({scene.items.front().centre.x(), scene.bounds.top()});
    camera.confine(scene.bounds, view);
    return camera;
}

} // namespace oddscope::ui
