#pragma once

#include "ui/common/accessible_canvas.h"
#include "ui/common/drawing_camera.h"

namespace oddscope::ui {

/// A window onto a drawing. Dragging, the wheel and Ctrl+Shift+arrow keys pan it; Ctrl+wheel, a pinch and the keys +,
/// - and 0 zoom it. It frames the drawing by itself until the user moves it.
class ZoomArea : public AccessibleCanvas {
    Q_OBJECT

public:
    /// How the camera follows a new drawing or a new size.
    enum class Framing {
        Readable, ///< all of the drawing, or as much as can be read
        Whole,
        Manual
    };

    explicit ZoomArea(QWidget* parent = nullptr);

    const DrawingCamera& camera() const { return camera_; }
    double zoom() const { return camera_.glyphScale; }
    /// From the drawing to this widget.
    QTransform view() const { return camera_.transform(); }
    QPointF toDrawing(QPointF pixel) const { return view().inverted().map(pixel); }
    /// With its margins; null while there is no drawing.
    virtual QRectF drawingBounds() const = 0;
    bool showsEverything() const;
    /// Whether a mouse button is down on it.
    bool dragging() const { return pressed_; }

    void frame(Framing framing);
    /// For a drawing or a view that has changed.
    void reframe() { frame(framing_); }
    void fit() { frame(Framing::Whole); }
    /// About the current item, if that is in view.
    void zoomIn();
    void zoomOut();
    void centreOn(QPointF point);
    /// Pans as little as will bring `box` into view.
    void reveal(const QRectF& box);
    /// Centres on `box`, and zooms in to `leastZoom` if need be.
    void focusOn(const QRectF& box, double leastZoom);

    /// To be called when what is drawn has changed.
    void redraw();

signals:
    void cameraMoved();
    /// The drawing or the camera is another.
    void pictureChanged();

protected:
    /// For Readable or Whole.
    virtual DrawingCamera framedCamera(Framing framing) const = 0;
    /// Keeps the drawing from being lost. By default no room is shown beyond its edges.
    virtual void limit(DrawingCamera& camera) const;
    /// The left button went up after a press or a drag.
    virtual void released(const QMouseEvent& event) = 0;

    Framing framing() const { return framing_; }
    void setCamera(DrawingCamera camera, Framing framing);
    /// Ends the framing, so that nothing moves under the pointer of someone who is drawing.
    void holdView() { framing_ = Framing::Manual; }
    /// Whether the pointer has travelled since the last press, so that its release is no click.
    bool dragged() const { return dragged_; }
    /// Keeps the present press from panning.
    void claimDrag() { panning_ = false; }

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A move by the user, which ends the framing unless it comes to nothing.
    void steer(DrawingCamera camera);
    void panBy(QPointF pixels);
    void zoomAbout(QPointF pixel, double factor);
    QPointF zoomCentre() const;

    DrawingCamera camera_;
    Framing framing_ = Framing::Readable;
    bool pressed_ = false;
    bool panning_ = false;
    bool dragged_ = false;
    QPointF grip_; ///< where the pointer was pressed, or where it last panned to
};

} // namespace oddscope::ui
