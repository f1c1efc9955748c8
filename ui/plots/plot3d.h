#pragma once

#include "ui/plots/camera.h"
#include "ui/plots/plot.h"
#include "ui/plots/scene3d.h"

#include <memory>

namespace oddscope::ui {

class ScenePainter;

/// Shows a Scene3d, with no OpenGL. Dragging or the arrow keys turn it, and with Shift move it; the wheel, + and -
/// zoom; Home or a double click resets it. A click, or Page Up and Page Down, picks a marker.
class Plot3d : public Plot {
    Q_OBJECT

public:
    Plot3d(const char* name, const QString& accessibleName, QWidget* parent = nullptr);
    ~Plot3d() override;

    /// Takes a few milliseconds for a thousand cells. Set the scene again when look() changes.
    void setScene(Scene3d scene);
    const Scene3d& scene() const;

    const Camera& camera() const { return camera_; }
    void setCamera(Camera camera);
    /// Moves there, and makes it the place that a reset returns to.
    void setHomeCamera(const Camera& camera);
    void resetCamera() { setCamera(home_); }

    /// Where a point of the scene is drawn in the widget.
    QPointF positionOf(const Point3& point) const;

signals:
    void markerPicked(int id);
    void cameraMoved();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Layer;

    QRectF legendArea() const;
    Projection projection() const;
    /// The nearest marker that can be picked or has a tooltip, if one is within reach.
    const Marker3d* markerAt(const QPointF& position) const;
    void pickNeighbour(int step);
    void drag(const QPointF& pixels, bool shifting);
    void zoomBy(double factor, const QPointF& fixed);

    std::unique_ptr<ScenePainter> painter_;
    Camera camera_;
    Camera home_;
    QPointF lastPosition_;
    bool dragging_ = false;
};

} // namespace oddscope::ui
