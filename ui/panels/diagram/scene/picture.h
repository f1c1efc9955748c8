#pragma once

#include "ui/common/drawing_camera.h"
#include "ui/common/painting.h"
#include "ui/panels/diagram/scene/staging.h"

namespace oddscope::ui {

/// A stage with its row labels and its legend, in the light theme, for files and paper. It may be used in a job.
class Picture {
public:
    explicit Picture(Stage stage);

    const Stage& stage() const { return stage_; }
    QSizeF size() const { return size_; }
    /// From the origin, in units of a screen pixel.
    void paint(QPainter& painter) const;

    Painting painting() const;

private:
    Stage stage_;
    QFont font_;
    double labelWidth_;
    double legendHeight_;
    QString caption_; ///< says that it is a focus, and what is held
    double captionHeight_ = 0;
    QSizeF size_;
    DrawingCamera camera_;
};

} // namespace oddscope::ui
