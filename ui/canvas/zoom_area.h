#pragma once

#include <QTransform>
#include <QWidget>

namespace oddscope::ui {

/// A window onto a drawing. Dragging and the wheel pan it; Ctrl+wheel, a pinch and the keys +, - and 0 zoom it.
/// It keeps the whole drawing in view until the user moves it.
class ZoomArea : public QWidget {
    Q_OBJECT

public:
    explicit ZoomArea(QWidget* parent = nullptr);

    double zoom() const { return zoom_; }
    /// From the drawing to this widget.
    QTransform view() const { return {zoom_, 0, 0, zoom_, origin_.x(), origin_.y()}; }
    QPointF toDrawing(QPointF pixel) const { return (pixel - origin_) / zoom_; }
    /// Whether a mouse button is down on it.
    bool dragging() const { return pressed_; }

    void fit();
    void zoomIn();
    void zoomOut();
    /// Pans as little as will bring `box` into view.
    void reveal(const QRectF& box);
    /// Centres on `box`, and zooms in to `leastZoom` if need be.
    void focusOn(const QRectF& box, double leastZoom);

signals:
    void viewChanged();

protected:
    virtual QRectF drawingBounds() const = 0;
    /// Fits again, unless the view has been moved or held.
    void keepFitted();
    /// Ends the fitting, so that nothing moves under the pointer of someone who is drawing.
    void holdView() { fitted_ = false; }
    void panBy(QPointF pixels);
    /// Whether the pointer has travelled since the last press, so that its release is no click.
    bool dragged() const { return dragged_; }
    /// The left button went up after a press or a drag.
    virtual void released(const QMouseEvent& event) = 0;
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
    void zoomAbout(QPointF pixel, double factor);
    double fittingZoom() const;
    void centreOn(QPointF point, double zoom);

    double zoom_ = 1;
    QPointF origin_; ///< where the drawing's (0, 0) is in this widget
    bool fitted_ = true;
    bool pressed_ = false;
    bool panning_ = false;
    bool dragged_ = false;
    QPointF pressedAt_;
    QPointF grabbed_; ///< the point of the drawing under the press
};

} // namespace oddscope::ui
