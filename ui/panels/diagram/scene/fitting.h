#pragma once

#include "ui/common/drawing_camera.h"

namespace oddscope::ui {

struct DiagramScene;
struct Stage;

/// Shows all of the scene, unless that would make the glyph scale less than `least`.
DrawingCamera fittingCamera(const DiagramScene& scene, QSizeF view, double least, double most);

/// Whether the root and the paths of the instance and of its rival are all in view.
bool showsPaths(const DrawingCamera& camera, const Stage& stage, QSizeF view);
/// Zoomed out until the paths fit, along each axis where that leaves something to see.
DrawingCamera shrunkToPaths(DrawingCamera camera, const Stage& stage, QSizeF view);
/// Panned as little as will show the paths, or else their stretch in the rows that are in view.
DrawingCamera slidToPaths(DrawingCamera camera, const Stage& stage, QSizeF view);

} // namespace oddscope::ui
