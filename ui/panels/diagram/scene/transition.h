#pragma once

#include "ui/common/drawing_camera.h"
#include "ui/panels/diagram/scene/scene.h"

namespace oddscope::ui {

/// The frames in which a new scene glides out of the old one, so that the eye can follow each node.
class Transition {
public:
    Transition(const DiagramScene& from, const DrawingCamera& fromCamera, ScenePtr to, const DrawingCamera& toCamera);

    /// From 0 to 1.
    void setProgress(double progress);
    /// To be painted with the new camera.
    const DiagramScene& frame() const { return frame_; }

private:
    ScenePtr target_;
    DiagramScene frame_;
    std::vector<QPointF> startShifts_; ///< by item
};

} // namespace oddscope::ui
