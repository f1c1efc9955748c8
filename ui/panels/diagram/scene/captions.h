#pragma once

#include "ui/common/drawing_camera.h"
#include "ui/panels/diagram/scene/lighting.h"

class QPainter;

namespace oddscope::ui {

struct Theme;

/// The width that the labels of the rows would like. A textbook has none.
double rowLabelWidth(const DiagramScene& scene, const QFont& font);
/// Each feature's name and, where the rows are far enough apart, its states. Uses the painter's font.
void paintRowLabels(QPainter& painter, const QRectF& area, const DiagramScene& scene, const Lighting& lighting,
                    const DrawingCamera& camera, const Theme& theme);

double legendHeight(const QFont& font);
double legendWidth(const Lighting& lighting, const QFont& font);
/// What each kind of lit path means, in one line or, where that is too narrow, in two. Uses the painter's font.
void paintPathLegend(QPainter& painter, const QRectF& area, const Lighting& lighting, const Theme& theme);

} // namespace oddscope::ui
