#include "ui/panels/diagram/scene/picture.h"

#include "ui/common/theme.h"
#include "ui/panels/diagram/scene/captions.h"
#include "ui/panels/diagram/scene/diagram_painter.h"
#include "ui/panels/diagram/scene/fitting.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

Picture::Picture(Stage stage)
    : stage_(std::move(stage)), font_(stage_.scene->font),
      labelWidth_(std::min(rowLabelWidth(*stage_.scene, font_), 360.0)),
      legendHeight_(stage_.lighting.legend.empty() ? 0 : legendHeight(font_)) {
    const QRectF& bounds = stage_.scene->bounds;
    const double width = std::max(
        {bounds.width(), std::min(1.5 * bounds.width(), 600.0), legendWidth(stage_.lighting, font_) - labelWidth_});
    QSizeF room(width, bounds.height() * (stage_.scene->rows.size() > 12 ? 0.75 : 1));
    // The camera may not flatten the rows as far as that.
    room.setHeight(bounds.height() * fittingCamera(*stage_.scene, room, 1, 1).yScale);
    camera_ = fittingCamera(*stage_.scene, room, 1, 1);
    camera_.offset.rx() += labelWidth_;
    size_ = QSizeF(std::ceil(labelWidth_ + room.width()), std::ceil(room.height() + legendHeight_));
}

void Picture::paint(QPainter& painter) const {
    const Theme light = Theme::make(false);
    const double height = size_.height() - legendHeight_;
    painter.fillRect(QRectF({}, size_), light.canvas);
    painter.setFont(font_);
    paintRowLabels(painter, {0, 0, labelWidth_, height}, *stage_.scene, stage_.lighting, camera_, light);
    paintDiagram(painter, {labelWidth_, 0, size_.width() - labelWidth_, height}, *stage_.scene, stage_.lighting,
                 camera_, light);
    paintPathLegend(painter, {0, height, size_.width(), legendHeight_}, stage_.lighting, light);
}

QImage Picture::toImage(double scale) const {
    constexpr double mostPixels = 50e6;
    constexpr double longestSide = 32000; // the most that Qt can paint on
    scale = std::min({scale, std::sqrt(mostPixels / (size_.width() * size_.height())),
                      longestSide / std::max(size_.width(), size_.height())});
    QImage image((size_ * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    return image;
}

QByteArray Picture::toPng() const {
    QBuffer buffer;
    toImage(2).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Picture::toSvg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size_.toSize());
    generator.setViewBox(QRectF({}, size_));
    generator.setTitle(QStringLiteral("ODD")); // Qt does not escape the title, so it holds no name
    generator.setDescription(QStringLiteral("Oddscope"));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

QByteArray Picture::toPdf() const {
    constexpr double longestSide = 14000; // PDF readers stop at 200 inches
    const double scale = std::min(1.0, longestSide / std::max(size_.width(), size_.height()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(stage_.scene->className);
    writer.setCreator(QStringLiteral("Oddscope"));
    writer.setResolution(72);
    writer.setPageSize(QPageSize(size_ * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace oddscope::ui
