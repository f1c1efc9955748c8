#pragma once

#include "ui/common/drawing_camera.h"
#include "ui/panels/diagram/scene/lighting.h"

#include <QPainterPath>

class QPainter;

namespace oddscope::ui {

struct Theme;

/// Of a light that is on.
QColor lightColor(Light light, const Theme& theme);

/// The curve of an edge, as the camera shows it.
QPainterPath edgePath(const SceneEdge& edge, const DrawingCamera& camera);

/// Strokes a path as an edge with this light is drawn.
void paintStroke(QPainter& painter, const QPainterPath& path, Light light, bool dashed, const Theme& theme,
                 double scale);

/// Paints rows, edges and nodes where they fall within `area`, on the screen and in exports alike.
void paintDiagram(QPainter& painter, const QRectF& area, const DiagramScene& scene, const Lighting& lighting,
                  const DrawingCamera& camera, const Theme& theme);

/// Every other row has a faint band, which leads the eye from a node to its label.
void paintRowBands(QPainter& painter, const QRectF& area, const DiagramScene& scene, const DrawingCamera& camera,
                   const Theme& theme);

} // namespace oddscope::ui
