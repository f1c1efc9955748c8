#include "ui/canvas/zoom_area.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddscope::ui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double mostZoom = 3;
constexpr double margin = 20;

/// How far to move the span from `low` to `high` so that it lies within `room`, or at least its start does.
double shiftInto(double low, double high, double room) {
    return std::max(std::min(0.0, room - margin / 2 - high), margin / 2 - low);
}

} // namespace

ZoomArea::ZoomArea(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ZoomArea::fit() {
    centreOn(drawingBounds().center(), fittingZoom());
    fitted_ = true;
}

void ZoomArea::zoomIn() {
    zoomAbout(rect().center(), zoomStep);
}

void ZoomArea::zoomOut() {
    zoomAbout(rect().center(), 1 / zoomStep);
}

void ZoomArea::reveal(const QRectF& box) {
    const QRectF shown = view().mapRect(box);
    if (!QRectF(rect()).contains(shown)) {
        panBy({shiftInto(shown.left(), shown.right(), width()), shiftInto(shown.top(), shown.bottom(), height())});
    }
}

void ZoomArea::focusOn(const QRectF& box, double leastZoom) {
    if (zoom_ < leastZoom || !QRectF(rect()).contains(view().mapRect(box))) {
        centreOn(box.center(), std::max(zoom_, leastZoom));
    }
}

void ZoomArea::keepFitted() {
    if (fitted_) {
        fit();
    }
}

void ZoomArea::panBy(QPointF pixels) {
    origin_ += pixels;
    fitted_ = false;
    update();
    emit viewChanged();
}

double ZoomArea::fittingZoom() const {
    const QRectF bounds = drawingBounds();
    if (bounds.isEmpty()) {
        return theme().scale;
    }
    return std::min({std::max(width() - 2 * margin, margin) / bounds.width(),
                     std::max(height() - 2 * margin, margin) / bounds.height(), theme().scale});
}

void ZoomArea::centreOn(QPointF point, double zoom) {
    zoom_ = zoom;
    panBy(QRectF(rect()).center() - view().map(point));
}

void ZoomArea::zoomAbout(QPointF pixel, double factor) {
    const QPointF fixed = toDrawing(pixel);
    zoom_ = std::clamp(zoom_ * factor, std::min(zoom_, fittingZoom() / 3), mostZoom);
    panBy(pixel - view().map(fixed));
}

bool ZoomArea::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void ZoomArea::resizeEvent(QResizeEvent* /*event*/) {
    keepFitted();
}

void ZoomArea::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
        return;
    }
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? pixels.transposed() : pixels);
}

void ZoomArea::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomIn();
    case Qt::Key_Minus:
        return zoomOut();
    case Qt::Key_0:
        return fit();
    default:
        QWidget::keyPressEvent(event);
    }
}

void ZoomArea::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    grabbed_ = toDrawing(pressedAt_);
    pressed_ = event->button() != Qt::RightButton;
    panning_ = pressed_;
    dragged_ = false;
}

void ZoomArea::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        return;
    }
    dragged_ =
        dragged_ || (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (panning_ && dragged_) {
        setCursor(Qt::ClosedHandCursor);
        panBy(event->position() - view().map(grabbed_));
    }
}

void ZoomArea::mouseReleaseEvent(QMouseEvent* event) {
    panning_ = false;
    unsetCursor();
    if (std::exchange(pressed_, false) && event->button() == Qt::LeftButton) {
        released(*event);
    }
}

} // namespace oddscope::ui
