#pragma once

#include "ui/common/drawing_camera.h"
#include "ui/panels/diagram/scene/scene.h"

namespace oddscope::ui {

/// An item or an edge of a scene, or neither.
struct Spot {
    int item = -1;
    int edge = -1;

    bool isEmpty() const { return item < 0 && edge < 0; }
    bool operator==(const Spot&) const = default;
};

/// What the pointer is on, or nearly on.
Spot spotAt(const DiagramScene& scene, const DrawingCamera& camera, QPointF point);

/// The edges that leave an item, from left to right.
std::vector<int> edgesFrom(const DiagramScene& scene, int item);

} // namespace oddscope::ui
