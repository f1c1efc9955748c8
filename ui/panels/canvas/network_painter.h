#pragma once

#include "ui/panels/canvas/scene.h"

class QPainter;
class QPen;
class QTransform;

namespace oddscope::ui {

/// Paints what falls within `viewport`. `view` maps the scene to the painter's pixels.
void paintNetwork(QPainter& painter, const NetworkScene& scene, const QTransform& view, const QRectF& viewport);

/// `line` and `head`, the length of the arrowhead, are in pixels.
void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen, double head);

} // namespace oddscope::ui
