#pragma once

#include "ui/diagram/scene/picking.h"
#include "ui/diagram/scene/staging.h"
#include "ui/diagram/scene/transition.h"
#include "ui/jobs/busy.h"

#include <QPixmap>
#include <QVariantAnimation>
#include <QWidget>

namespace oddscope::ui {

/// Shows a staged diagram, zooms and pans it, and tells what the user points at.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    /// Glides from the present scene if `continuous`, and otherwise starts afresh. The scene may be null.
    void setStage(Stage stage, bool continuous);
    const Stage& stage() const { return stage_; }
    /// Rings the node and, if `follow`, brings it into view.
    void setSelectedNode(std::optional<Node> node, bool follow);
    /// Covers the picture with a veil, for a diagram that no longer fits the project.
    void setStale(bool stale);

    const DiagramCamera& camera() const { return camera_; }
    void zoomBy(double factor);
    void fit();
    void centreOn(QPointF scenePoint);
    bool showsEverything() const;

signals:
    void clicked(oddscope::ui::Spot spot);
    /// The stage, the camera or the theme is another.
    void pictureChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// How the camera follows a new scene or a new size.
    enum class Framing { Readable, Whole, Manual };

    DiagramCamera framedCamera() const;
    void moveCamera(DiagramCamera camera, Framing framing);
    void zoomAt(double factor, QPointF fixedPoint);
    void panBy(QPointF distance);
    /// Slides sideways just enough to show the lit paths, or as much of them as fits.
    void revealPaths();
    void endTransition();
    void redraw();
    void setHover(Spot spot);
    void paintMarks(QPainter& painter) const;

    Stage stage_;
    DiagramCamera camera_;
    Framing framing_ = Framing::Readable;
    std::optional<Node> selected_;
    Spot hover_;
    bool stale_ = false;
    QPixmap picture_; ///< so that hovering repaints only its own marks

    std::optional<Transition> transition_;
    std::optional<Busy> gliding_;
    QVariantAnimation animation_;

    QPointF grip_;
    bool panning_ = false;
};

} // namespace oddscope::ui
