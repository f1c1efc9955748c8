#pragma once

#include "ui/panels/canvas/scene.h"

class QIcon;
class QPainter;
class QRegion;
class QTransform;

namespace oddscope::ui {

/// Below this zoom the states would be too small to read, and a node shows only its title, as large as fits.
inline constexpr double leastZoomForBars = 0.62;

/// `view` maps the scene to the painter's pixels.
void paintNode(QPainter& painter, const NetworkScene& scene, int variable, const QTransform& view);

/// Writes a node's title at a readable size, if the node is too small to hold it and the place is not `taken`.
void paintCallout(QPainter& painter, const NetworkNode& node, const QTransform& view, const QRectF& viewport,
                  QRegion& taken, const Theme& colors);

/// A class is filled and has square corners, a feature has a solid outline, and a hidden variable a dashed one.
QIcon roleIcon(VariableRole role);

} // namespace oddscope::ui
