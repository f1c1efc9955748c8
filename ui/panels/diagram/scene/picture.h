#pragma once

#include "ui/common/drawing_camera.h"
#include "ui/panels/diagram/scene/staging.h"

#include <QByteArray>
#include <QImage>

class QPainter;

namespace oddscope::ui {

/// A stage with its row labels and its legend, in the light theme, for files and paper. It may be used in a job.
class Picture {
public:
    explicit Picture(Stage stage);

    const Stage& stage() const { return stage_; }
    QSizeF size() const { return size_; }
    /// From the origin, in units of a screen pixel.
    void paint(QPainter& painter) const;

    /// At `scale`, or less where that would pass 50 megapixels.
    QImage toImage(double scale) const;
    QByteArray toPng() const;
    QByteArray toSvg() const;
    QByteArray toPdf() const;

private:
    Stage stage_;
    QFont font_;
    double labelWidth_;
    double legendHeight_;
    QSizeF size_;
    DrawingCamera camera_;
};

} // namespace oddscope::ui
