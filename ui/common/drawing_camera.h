#pragma once

#include <QRectF>
#include <QTransform>

namespace oddscope::ui {

/// Where a drawing appears. Distances may stretch on each axis by itself, so that a tall or a wide drawing can fill the
/// view, while nodes and text keep their shape.
struct DrawingCamera {
    double xScale = 1;
    double yScale = 1;
    double glyphScale = 1;
    QPointF offset;

    QTransform transform() const { return {xScale, 0, 0, yScale, offset.x(), offset.y()}; }
    QPointF map(QPointF point) const { return transform().map(point); }
    /// Where a glyph of this size appears.
    QRectF box(QPointF centre, QSizeF size) const;

    void zoom(double factor, QPointF fixedPixel);
    void centreOn(QPointF point, QSizeF view);
    /// Centres what is smaller than the view, and keeps the rest from sliding out of it.
    void confine(const QRectF& bounds, QSizeF view);
    /// Lets all but an edge of `bounds` leave the view.
    void keepInSight(const QRectF& bounds, QSizeF view);

    bool operator==(const DrawingCamera&) const = default;
};

} // namespace oddscope::ui
