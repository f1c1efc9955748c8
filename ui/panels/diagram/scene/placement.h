#pragma once

#include "ui/panels/diagram/scene/scene.h"

namespace oddscope::ui {

/// Gives everything in the scene its position, as near as can be to where it was in `previous`, which may be null.
void placeScene(DiagramScene& scene, const DiagramScene* previous, const Control& control);

/// For each item of `scene`, the item of `previous` that the same states lead to from the root, or -1.
std::vector<int> matchItems(const DiagramScene& scene, const DiagramScene& previous);

} // namespace oddscope::ui
