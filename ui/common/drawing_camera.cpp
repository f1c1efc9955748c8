#include "ui/common/drawing_camera.h"

#include "ui/common/geometry.h"

#include <algorithm>

namespace oddscope::ui {
namespace {

double confiningShift(double start, double length, double room) {
    if (length <= room + 1) {
        return (room - length) / 2 - start;
    }
    return std::clamp(start, room - length, 0.0) - start;
}

double shiftIntoSight(double start, double length, double room) {
    const double edge = std::min({40.0, length, room});
    return std::clamp(start, edge - length, room - edge) - start;
}

} // namespace

QRectF DrawingCamera::box(QPointF centre, QSizeF size) const {
    return centredBox(map(centre), size * glyphScale);
}

void DrawingCamera::zoom(double factor, QPointF fixedPixel) {
    xScale *= factor;
    yScale *= factor;
    glyphScale *= factor;
    offset = fixedPixel + (offset - fixedPixel) * factor;
}

void DrawingCamera::centreOn(QPointF point, QSizeF view) {
    offset += QRectF({}, view).center() - map(point);
}

void DrawingCamera::confine(const QRectF& bounds, QSizeF view) {
    const QRectF shown = transform().mapRect(bounds);
    offset += QPointF(confiningShift(shown.left(), shown.width(), view.width()),
                      confiningShift(shown.top(), shown.height(), view.height()));
}

void DrawingCamera::keepInSight(const QRectF& bounds, QSizeF view) {
    const QRectF shown = transform().mapRect(bounds);
    offset += QPointF(shiftIntoSight(shown.left(), shown.width(), view.width()),
                      shiftIntoSight(shown.top(), shown.height(), view.height()));
}

} // namespace oddscope::ui
