#include "ui/common/zoom_area.h"

#include "ui/common/geometry.h"

#include <QApplication>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddscope::ui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double mostZoom = 4;
/// Of the zoom at which the whole drawing fits.
constexpr double leastShareOfFit = 1.0 / 3;
/// In pixels.
constexpr double revealMargin = 10;
constexpr double panStep = 60;

/// How far to move the span from `low` to `high` so that it lies within `room`, or at least its start does.
double shiftInto(double low, double high, double room) {
    return std::max(std::min(0.0, room - revealMargin - high), revealMargin - low);
}

} // namespace

ZoomArea::ZoomArea(QWidget* parent) : AccessibleCanvas(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(120, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

bool ZoomArea::showsEverything() const {
    const QRectF bounds = drawingBounds();
    return bounds.isNull() || grownBy(rect(), 2).contains(view().mapRect(bounds));
}

void ZoomArea::frame(Framing framing) {
    setCamera(framing == Framing::Manual ? camera_ : framedCamera(framing), framing);
}

void ZoomArea::zoomIn() {
    zoomAbout(zoomCentre(), zoomStep);
}

void ZoomArea::zoomOut() {
    zoomAbout(zoomCentre(), 1 / zoomStep);
}

void ZoomArea::centreOn(QPointF point) {
    DrawingCamera moved = camera_;
    moved.centreOn(point, size());
    steer(moved);
}

void ZoomArea::reveal(const QRectF& box) {
    const QRectF shown = view().mapRect(box);
    if (!QRectF(rect()).contains(shown)) {
        panBy({shiftInto(shown.left(), shown.right(), width()), shiftInto(shown.top(), shown.bottom(), height())});
    }
}

void ZoomArea::focusOn(const QRectF& box, double leastZoom) {
    if (zoom() < leastZoom || !QRectF(rect()).contains(view().mapRect(box))) {
        DrawingCamera moved = camera_;
        moved.zoom(std::max(1.0, leastZoom / zoom()), {});
        moved.centreOn(box.center(), size());
        steer(moved);
    }
}

void ZoomArea::redraw() {
    update();
    announceItems();
    emit pictureChanged();
}

void ZoomArea::limit(DrawingCamera& camera) const {
    camera.confine(drawingBounds(), size());
}

void ZoomArea::setCamera(DrawingCamera camera, Framing framing) {
    if (!drawingBounds().isNull()) {
        limit(camera);
    }
    framing_ = framing;
    if (std::exchange(camera_, camera) != camera) {
        emit cameraMoved();
    }
    redraw();
}

void ZoomArea::steer(DrawingCamera camera) {
    if (!drawingBounds().isNull()) {
        limit(camera);
    }
    if (camera.glyphScale != zoom() || (camera.offset - camera_.offset).manhattanLength() > 0.01) {
        setCamera(camera, Framing::Manual);
    }
}

void ZoomArea::panBy(QPointF pixels) {
    DrawingCamera moved = camera_;
    moved.offset += pixels;
    steer(moved);
}

void ZoomArea::zoomAbout(QPointF pixel, double factor) {
    const double least = std::min(zoom(), leastShareOfFit * framedCamera(Framing::Whole).glyphScale);
    DrawingCamera zoomed = camera_;
    zoomed.zoom(std::max(least, std::min(zoom() * factor, mostZoom)) / zoom(), pixel);
    steer(zoomed);
}

QPointF ZoomArea::zoomCentre() const {
    const QRectF all = rect();
    const QRectF current = currentItem() < 0 ? QRectF() : itemBox(currentItem());
    return !current.isNull() && all.contains(current.center()) ? current.center() : all.center();
}

bool ZoomArea::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    // Here, so that it comes before what a view does with the arrow keys.
    if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (const QPointF direction = directionOf(press->key());
            !direction.isNull() && press->modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
            panBy(-panStep * direction);
            return true;
        }
    }
    return AccessibleCanvas::event(event);
}

void ZoomArea::resizeEvent(QResizeEvent* /*event*/) {
    reframe();
}

void ZoomArea::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
        return;
    }
    const QPointF pixels =
        event->pixelDelta().isNull() ? panStep / 120 * QPointF(event->angleDelta()) : QPointF(event->pixelDelta());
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
        AccessibleCanvas::keyPressEvent(event);
    }
}

void ZoomArea::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    pressed_ = event->button() != Qt::RightButton;
    panning_ = pressed_;
    dragged_ = false;
}

void ZoomArea::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        return;
    }
    dragged_ = dragged_ || (event->position() - grip_).manhattanLength() >= QApplication::startDragDistance();
    if (panning_ && dragged_) {
        setCursor(Qt::ClosedHandCursor);
        panBy(event->position() - std::exchange(grip_, event->position()));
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
