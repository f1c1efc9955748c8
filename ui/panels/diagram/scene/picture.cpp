#include "ui/panels/diagram/scene/picture.h"

#include "ui/common/theme.h"
#include "ui/panels/diagram/scene/captions.h"
#include "ui/panels/diagram/scene/diagram_painter.h"
#include "ui/panels/diagram/scene/fitting.h"
#include "ui/panels/diagram/scene/focus_words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr QMarginsF aroundCaption(10, 4, 10, 8);

} // namespace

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
    if (const FocusPtr& focus = stage_.scene->focus) {
        caption_ = focusCaption(*focus).join('\n');
        const QRectF lines =
            QFontMetricsF(font_).boundingRect(QRectF({}, size_) - aroundCaption, Qt::TextWordWrap, caption_);
        captionHeight_ = std::ceil((lines + aroundCaption).height());
        size_.rheight() += captionHeight_;
    }
}

void Picture::paint(QPainter& painter) const {
    const Theme light = Theme::make(false);
    const double height = size_.height() - legendHeight_ - captionHeight_;
    painter.fillRect(QRectF({}, size_), light.canvas);
    painter.setFont(font_);
    if (labelWidth_ > 0) {
        paintRowLabels(painter, {0, 0, labelWidth_, height}, *stage_.scene, stage_.lighting, camera_, light);
    }
    paintDiagram(painter, {labelWidth_, 0, size_.width() - labelWidth_, height}, *stage_.scene, stage_.lighting,
                 camera_, light);
    paintPathLegend(painter, {0, height, size_.width(), legendHeight_}, stage_.lighting, light);
    painter.setPen(light.mutedText);
    painter.drawText(QRectF(0, height + legendHeight_, size_.width(), captionHeight_) - aroundCaption,
                     Qt::TextWordWrap | Qt::TextDontClip, caption_);
}

Painting Picture::painting() const {
    return {size_, stage_.scene->className, [picture = *this](QPainter& painter) { picture.paint(painter); }};
}

} // namespace oddscope::ui
