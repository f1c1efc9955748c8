#pragma once

#include <QRectF>
#include <QTransform>

namespace oddscope::ui {

struct DiagramScene;

/// Where a scene appears. Distances stretch on each axis by itself, so that a tall or a wide diagram can fill the
/// view, while nodes and text keep their shape.
struct DiagramCamera {
    double xScale = 1;
    double yScale = 1;
    double glyphScale = 1;
    QPointF offset;

    QTransform transform() const { return {xScale, 0, 0, yScale, offset.x(), offset.y()}; }
    QPointF map(QPointF point) const { return transform().map(point); }
    QRectF box(QPointF centre, QSizeF size) const;

    void zoom(double factor, QPointF fixedPoint);
    /// Centres what is smaller than the view, and keeps the rest from sliding out of it.
    void confine(const QRectF& sceneBounds, QSizeF view);

    /// Shows all of the scene, unless that would make the glyph scale less than `least`.
    static DiagramCamera fitting(const DiagramScene& scene, QSizeF view, double least, double most);
};

} // namespace oddscope::ui
