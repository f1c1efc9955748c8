#include "ui/plots/plot3d.h"

#include "ui/common/geometry.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/jobs/busy.h"
#include "ui/plots/box_painter.h"
#include "ui/plots/scene3d_painter.h"

#include <QAction>
#include <QApplication>
#include <QTimer>
#include <QToolTip>

namespace oddscope::ui {
namespace {

constexpr double degreesPerPixel = 0.4;
constexpr double pixelsPerKey = 12.5;
constexpr double zoomPerStep = 1.15;

/// The window's menus use these keys for the diagram, but a plot with the focus comes first.
bool isZoomOrPickKey(const QKeyEvent& press) {
    const QList<int> keys = {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus, Qt::Key_PageUp, Qt::Key_PageDown};
    return keys.contains(press.key()) && !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

} // namespace

class Plot3d::Layer : public QCPLayerable {
public:
    explicit Layer(Plot3d* plot) : QCPLayerable(plot), plot_(*plot) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}

    void draw(QCPPainter* painter) override {
        const Projection projection = plot_.projection();
        paintWalls(*painter, projection, plot_.scene(), plot_.look());
        plot_.painter_->paint(*painter, projection);
        paintAxes(*painter, projection, plot_.scene(), plot_.look());
        paintLegend(painter, plot_.legendArea(), plot_.scene(), plot_.look());
    }

private:
    const Plot3d& plot_;
};

Plot3d::Plot3d(const char* name, const QString& accessibleName, QWidget* parent)
    : Plot(name, accessibleName, parent), painter_(std::make_unique<ScenePainter>(Scene3d(), look())) {
    plotLayout()->clear();
    addLayer(QStringLiteral("scene"), layer(QStringLiteral("main")));
    setCurrentLayer(QStringLiteral("scene"));
    new Layer(this); // the plot owns it
    setMinimumSize(240, 220);
    setCursor(Qt::OpenHandCursor);
    setNumbers([this] { return numbersOf(scene()); });
    connect(addTool(tr("Reset"), tr("Reset View"), "resetView"), &QAction::triggered, this, &Plot3d::resetCamera);
}

Plot3d::~Plot3d() = default;

void Plot3d::setScene(Scene3d scene) {
    QStringList sentences{
        scene.description,
        tr("The arrow keys turn the plot, or with Shift move it. Plus and minus zoom, and Home resets the view.")};
    if (std::ranges::any_of(scene.markers, [](const Marker3d& marker) { return marker.id >= 0; })) {
        sentences << tr("Page Up and Page Down pick a point.");
    }
    setAccessibleDescription(sentences.join(u' ').trimmed());
    painter_ = std::make_unique<ScenePainter>(std::move(scene), look());
    // A real timer, unlike a queued call, lets input in between making a scene and painting it.
    QTimer::singleShot(1, this, [this, busy = std::make_shared<Busy>()] { replot(rpQueuedReplot); });
}

const Scene3d& Plot3d::scene() const {
    return painter_->scene();
}

void Plot3d::setCamera(Camera camera) {
    camera.azimuth = std::remainder(camera.azimuth, 360);
    camera.elevation = std::clamp(camera.elevation, -90.0, 90.0);
    replot(rpQueuedReplot);
    if (std::exchange(camera_, camera) != camera) {
        emit cameraMoved();
    }
}

void Plot3d::setHomeCamera(const Camera& camera) {
    home_ = camera;
    resetCamera();
}

QRectF Plot3d::legendArea() const {
    return QRectF(viewport()).adjusted(8, 4, -toolsWidth(), 0);
}

Projection Plot3d::projection() const {
    const double margin = axisMargin();
    const double top = paintLegend(nullptr, legendArea(), scene(), look()) + 12;
    return {camera_, QRectF(viewport()).adjusted(margin, top, -0.6 * margin, -0.95 * margin)};
}

QPointF Plot3d::positionOf(const Point3& point) const {
    return projection()(scene().toUnit(point));
}

const Marker3d* Plot3d::markerAt(const QPointF& position) const {
    const Projection project = projection();
    const Marker3d* nearest = nullptr;
    double least = 10 * theme().scale;
    for (const Marker3d& marker : scene().markers) {
        const Point3 place = scene().toUnit(marker.at);
        // Of two markers in one line of sight, the nearer to the eye wins.
        const double distance = QLineF(project(place), position).length() - 0.01 * dot(place, project.towardsEye());
        if ((marker.id >= 0 || !marker.toolTip.isEmpty()) && distance < least) {
            least = distance;
            nearest = &marker;
        }
    }
    return nearest;
}

void Plot3d::pickNeighbour(int step) {
    std::vector<int> ids;
    int current = step > 0 ? -1 : 0;
    for (const Marker3d& marker : scene().markers) {
        if (marker.id >= 0) {
            current = marker.selected ? static_cast<int>(ids.size()) : current;
            ids.push_back(marker.id);
        }
    }
    if (const int count = static_cast<int>(ids.size()); count > 0) {
        emit markerPicked(ids[(current + step + count) % count]);
    }
}

void Plot3d::drag(const QPointF& pixels, bool shifting) {
    Camera camera = camera_;
    if (shifting) {
        camera.shift += pixels / projection().scale();
    } else {
        camera.azimuth -= pixels.x() * degreesPerPixel;
        camera.elevation += pixels.y() * degreesPerPixel;
    }
    setCamera(camera);
}

void Plot3d::zoomBy(double factor, const QPointF& fixed) {
    const Projection before = projection();
    Camera camera = camera_;
    camera.zoom = std::clamp(camera.zoom * factor, 0.5, 20.0);
    const QPointF fromMiddle = (fixed - before({0.5, 0.5, 0.5})) / before.scale() + camera.shift;
    camera.shift += fromMiddle * (camera_.zoom / camera.zoom - 1);
    setCamera(camera);
}

bool Plot3d::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isZoomOrPickKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip) {
        return Plot::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Marker3d* marker = markerAt(help->pos());
    QToolTip::showText(help->globalPos(), marker ? plainToolTip(marker->toolTip) : QString(), this);
    return true;
}

void Plot3d::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->position();
    dragging_ = false;
}

void Plot3d::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton))) {
        const Marker3d* marker = markerAt(event->position());
        setCursor(marker && marker->id >= 0 ? Qt::PointingHandCursor : Qt::OpenHandCursor);
        return;
    }
    const QPointF pixels = event->position() - lastPosition_;
    dragging_ = dragging_ || pixels.manhattanLength() > 3;
    if (dragging_) {
        lastPosition_ = event->position();
        drag(pixels, event->modifiers().testFlag(Qt::ShiftModifier) || event->buttons().testFlag(Qt::MiddleButton));
    }
}

void Plot3d::mouseReleaseEvent(QMouseEvent* event) {
    if (dragging_ || event->button() != Qt::LeftButton) {
        return;
    }
    if (const Marker3d* marker = markerAt(event->position()); marker && marker->id >= 0) {
        emit markerPicked(marker->id);
    }
}

void Plot3d::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (!markerAt(event->position())) {
        dragging_ = true; // so that the release picks nothing in the new view
        resetCamera();
    }
}

void Plot3d::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomPerStep, event->angleDelta().y() / 120.0), event->position());
}

void Plot3d::keyPressEvent(QKeyEvent* event) {
    const bool shifting = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (const int key = event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
        return drag(pixelsPerKey * directionOf(key), shifting);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        return zoomBy(key == Qt::Key_Minus ? 1 / zoomPerStep : zoomPerStep, rect().center());
    case Qt::Key_Home:
        return resetCamera();
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return pickNeighbour(key == Qt::Key_PageUp ? -1 : 1);
    default:
        Plot::keyPressEvent(event);
    }
}

} // namespace oddscope::ui
