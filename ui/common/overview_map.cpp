#include "ui/common/overview_map.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/zoom_area.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace oddscope::ui {

OverviewMap::OverviewMap(ZoomArea& view, const char* objectName) : QWidget(&view), view_(view) {
    identify(this, objectName, tr("Overview map"));
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&view, &ZoomArea::pictureChanged, this, &OverviewMap::follow);
}

void OverviewMap::follow() {
    setVisible(!view_.showsEverything());
    if (isHidden()) {
        return;
    }

    const QRectF bounds = view_.drawingBounds();
    const QSizeF shape = view_.view().mapRect(bounds).size();
    const QSizeF room = QSizeF(140, 110).boundedTo(view_.size() / 4);
    resize(shape.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({44, 44}));
    if (!underMouse()) {
        move(freeCorner());
    }
    toMap_ = QTransform::fromScale(width() / bounds.width(), height() / bounds.height())
                 .translate(-bounds.left(), -bounds.top());
    update();
}

QPoint OverviewMap::freeCorner() const {
    constexpr int inset = 8;
    const int right = view_.width() - width() - inset;
    const int bottom = view_.height() - height() - inset;
    const auto cost = [this](QPoint corner) {
        return hiddenBy(QRectF(corner, size())) + (corner == pos() ? 0 : 3); // it moves only for a real gain
    };
    return std::ranges::min({QPoint(right, inset), QPoint(right, bottom), QPoint(inset, inset), QPoint(inset, bottom)},
                            {}, cost);
}

void OverviewMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(0.9);
    painter.fillRect(rect(), theme().surface);
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDrawing(painter, toMap_);
    QColor pane = theme().accent;
    pane.setAlphaF(0.1F);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(theme().line);
    painter.drawRect(frame);
    painter.setPen(theme().accent);
    painter.setBrush(pane);
    painter.drawRect((view_.view().inverted() * toMap_).mapRect(QRectF(view_.rect())) & frame);
}

void OverviewMap::mousePressEvent(QMouseEvent* event) {
    view_.centreOn(toMap_.inverted().map(event->position()));
}

void OverviewMap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        mousePressEvent(event);
    }
}

} // namespace oddscope::ui
