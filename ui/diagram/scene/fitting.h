#pragma once

#include "ui/common/drawing_camera.h"

namespace oddscope::ui {

struct DiagramScene;

/// Shows all of the scene, unless that would make the glyph scale less than `least`.
DrawingCamera fittingCamera(const DiagramScene& scene, QSizeF view, double least, double most);

} // namespace oddscope::ui
