#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace oddscope::ui {

QRectF centredBox(QPointF centre, QSizeF size);
QRectF grownBy(const QRectF& box, double margin);

/// Such as (0, -1) for the up arrow; null for a key that is no arrow.
QPointF directionOf(int key);

double distanceToLine(const QLineF& line, QPointF point);
/// `line` is open: its last point is not joined to its first.
double distanceToLine(const QPolygonF& line, QPointF point);

} // namespace oddscope::ui
