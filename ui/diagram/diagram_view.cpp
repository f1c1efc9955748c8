#include "ui/diagram/diagram_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/diagram/scene/scene_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

constexpr int glideMilliseconds = 180;
constexpr std::size_t mostGlidingEdges = 500;
constexpr double leastReadableScale = 0.55;
constexpr double leastScaleWithText = 0.68;
/// Slightly smaller type is better than a diagram that just misses fitting.
constexpr double squeeze = 0.85;
constexpr double leastScale = 0.02;
constexpr double mostScale = 5;

} // namespace

DiagramView::DiagramView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 120);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(glideMilliseconds);
    animation_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (transition_) {
            transition_->setProgress(progress.toDouble());
            picture_ = {};
            update();
        }
    });
    connect(&animation_, &QVariantAnimation::finished, this, &DiagramView::endTransition);
    connect(themeSignals(), &ThemeSignals::changed, this, [this] { moveCamera(framedCamera(), framing_); });
}

void DiagramView::setStage(Stage stage, bool continuous) {
    const ScenePtr before = std::exchange(stage_, std::move(stage)).scene;
    if (stage_.scene == before) {
        revealPaths();
        redraw();
        return;
    }
    const DiagramCamera cameraBefore = camera_;
    const std::optional<Transition> interrupted = std::move(transition_);
    endTransition();
    setHover({});
    continuous = continuous && before && stage_.scene;
    const bool holdStill = continuous && stage_.scene->compilation->live && showsEverything() &&
                           stage_.scene->rows.size() == before->rows.size();
    if (!continuous) {
        framing_ = Framing::Readable;
    }
    if (holdStill) {
        redraw();
    } else {
        moveCamera(framedCamera(), framing_);
    }
    if (continuous && isVisible() && stage_.scene->edges.size() <= mostGlidingEdges) {
        transition_.emplace(interrupted ? interrupted->frame() : *before, cameraBefore, stage_.scene, camera_);
        gliding_.emplace();
        animation_.start();
    }
}

void DiagramView::setSelectedNode(std::optional<Node> node, bool follow) {
    selected_ = node;
    const int item = node && stage_.scene ? stage_.scene->itemOf(*node) : -1;
    if (follow && item >= 0 && !showsEverything()) {
        const QPointF point = camera_.map(stage_.scene->items[item].centre);
        const QRectF inner = QRectF(rect()).adjusted(40, 40, -40, -40);
        if (!inner.contains(point)) {
            panBy(QPointF(std::clamp(point.x(), inner.left(), inner.right()),
                          std::clamp(point.y(), inner.top(), inner.bottom())) -
                  point);
        }
    }
    update();
}

void DiagramView::setStale(bool stale) {
    stale_ = stale;
    update();
}

void DiagramView::zoomBy(double factor) {
    const int item = selected_ && stage_.scene ? stage_.scene->itemOf(*selected_) : -1;
    const QPointF selected = item < 0 ? QPointF(-1, -1) : camera_.map(stage_.scene->items[item].centre);
    zoomAt(factor, QRectF(rect()).contains(selected) ? selected : QRectF(rect()).center());
}

void DiagramView::fit() {
    framing_ = Framing::Whole;
    moveCamera(framedCamera(), framing_);
}

void DiagramView::centreOn(QPointF scenePoint) {
    panBy(QRectF(rect()).center() - camera_.map(scenePoint));
}

bool DiagramView::showsEverything() const {
    return !stage_.scene ||
           QRectF(rect()).adjusted(-2, -2, 2, 2).contains(camera_.transform().mapRect(stage_.scene->bounds));
}

DiagramCamera DiagramView::framedCamera() const {
    if (!stage_.scene || framing_ == Framing::Manual) {
        return camera_;
    }
    const double type = fontInfo().pixelSize() / static_cast<double>(sceneFontPixels);
    const double readable = stage_.scene->labelled || stage_.scene->folded() ? leastScaleWithText : leastReadableScale;
    const DiagramCamera whole = DiagramCamera::fitting(*stage_.scene, size(), leastScale, 1.4 * type);
    return framing_ == Framing::Whole || whole.glyphScale >= squeeze * readable * type
               ? whole
               : DiagramCamera::fitting(*stage_.scene, size(), readable * type, 1.4 * type);
}

void DiagramView::moveCamera(DiagramCamera camera, Framing framing) {
    camera_ = camera;
    framing_ = framing;
    if (stage_.scene) {
        revealPaths();
        camera_.confine(stage_.scene->bounds, size());
    }
    redraw();
}

void DiagramView::zoomAt(double factor, QPointF fixedPoint) {
    if (!stage_.scene) {
        return;
    }
    const double smallest =
        std::min(DiagramCamera::fitting(*stage_.scene, size(), leastScale, 1).glyphScale / 2, mostScale);
    DiagramCamera zoomed = camera_;
    zoomed.zoom(std::clamp(camera_.glyphScale * factor, smallest, mostScale) / camera_.glyphScale, fixedPoint);
    moveCamera(zoomed, Framing::Manual);
}

void DiagramView::panBy(QPointF distance) {
    if (!showsEverything()) {
        DiagramCamera moved = camera_;
        moved.offset += distance;
        moveCamera(moved, Framing::Manual);
    }
}

void DiagramView::revealPaths() {
    if (framing_ != Framing::Readable || showsEverything()) {
        return;
    }
    QRectF paths;
    for (std::size_t index = 0; index < stage_.scene->items.size(); ++index) {
        if (const Light light = stage_.lighting.items[index]; light.present || light.second) {
            paths |= camera_.box(stage_.scene->items[index].centre, stage_.scene->items[index].size + QSizeF(24, 0));
        }
    }
    camera_.offset.rx() += paths.width() < width() ? std::clamp(0.0, -paths.left(), width() - paths.right())
                                                   : width() / 2.0 - paths.center().x();
    camera_.confine(stage_.scene->bounds, size());
}

void DiagramView::endTransition() {
    animation_.stop();
    transition_.reset();
    gliding_.reset();
    picture_ = {};
    update();
}

void DiagramView::redraw() {
    picture_ = {};
    update();
    emit pictureChanged();
}

void DiagramView::setHover(Spot spot) {
    if (std::exchange(hover_, spot) != spot) {
        QToolTip::hideText();
        update();
    }
    setCursor(!spot.isEmpty() ? Qt::PointingHandCursor : showsEverything() ? Qt::ArrowCursor : Qt::OpenHandCursor);
}

bool DiagramView::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) { // it comes later than the theme's signal
        moveCamera(framedCamera(), framing_);
    }
    if (event->type() == QEvent::ToolTip && stage_.scene) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Spot spot = spotAt(*stage_.scene, camera_, help->pos()); !spot.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainToolTip(describeSpot(*stage_.scene, stage_.lighting, spot)),
                               this);
        }
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(theme().canvas);
        if (stage_.scene) {
            QPainter painter(&picture_);
            paintDiagram(painter, rect(), transition_ ? transition_->frame() : *stage_.scene, stage_.lighting, camera_,
                         theme());
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (stale_) {
        painter.setOpacity(0.65);
        painter.fillRect(rect(), theme().canvas);
    } else if (stage_.scene && !transition_) {
        paintMarks(painter);
    }
}

void DiagramView::paintMarks(QPainter& painter) const {
    const DiagramScene& scene = *stage_.scene;
    painter.setRenderHint(QPainter::Antialiasing);
    const auto ring = [&](int index, const QPen& pen) {
        const SceneItem& item = scene.items[index];
        const QRectF box = camera_.box(item.centre, item.size).adjusted(-4.5, -4.5, 4.5, 4.5);
        const double radius = item.kind == SceneItem::Kind::Test ? box.width() / 2 : 8;
        painter.setPen(pen);
        painter.drawRoundedRect(box, radius, radius);
    };
    QColor glow = theme().accent;
    glow.setAlphaF(0.3F);
    if (hover_.edge >= 0) {
        painter.strokePath(edgePath(scene.edges[hover_.edge], camera_), QPen(glow, 8, Qt::SolidLine, Qt::RoundCap));
    } else if (hover_.item >= 0) {
        ring(hover_.item, QPen(glow, 5));
    }
    if (const int item = selected_ ? scene.itemOf(*selected_) : -1; item >= 0) {
        ring(item, QPen(theme().text, (hasFocus() ? 1.8 : 1) * theme().scale, Qt::DotLine));
    } else if (hasFocus()) {
        painter.setPen(QPen(glow, 2));
        painter.drawRect(rect());
    }
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/) {
    moveCamera(framedCamera(), framing_);
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    panning_ = false;
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & (Qt::LeftButton | Qt::MiddleButton)) {
        panning_ = panning_ || (event->position() - grip_).manhattanLength() >= QApplication::startDragDistance();
        if (panning_) {
            setCursor(Qt::ClosedHandCursor);
            panBy(event->position() - std::exchange(grip_, event->position()));
        }
    } else if (stage_.scene) {
        setHover(spotAt(*stage_.scene, camera_, event->position()));
    }
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    if (!stage_.scene) {
        return;
    }
    const Spot spot = spotAt(transition_ ? transition_->frame() : *stage_.scene, camera_, event->position());
    setHover(spot);
    if (!std::exchange(panning_, false) && event->button() == Qt::LeftButton) {
        emit clicked(spot);
    }
}

void DiagramView::leaveEvent(QEvent* /*event*/) {
    setHover({});
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    const QPointF turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier) {
        zoomAt(std::pow(1.0015, turn.y()), event->position());
    } else {
        const QPointF distance = event->pixelDelta().isNull() ? turn / 2 : QPointF(event->pixelDelta());
        panBy(event->modifiers() & Qt::ShiftModifier ? distance.transposed() : distance);
    }
}

} // namespace oddscope::ui
