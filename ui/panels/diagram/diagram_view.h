#pragma once

#include "ui/common/zoom_area.h"
#include "ui/jobs/busy.h"
#include "ui/panels/diagram/scene/picking.h"
#include "ui/panels/diagram/scene/staging.h"
#include "ui/panels/diagram/scene/transition.h"

#include <QPixmap>
#include <QVariantAnimation>

namespace oddscope::ui {

/// Shows a staged diagram, and tells what the user points at.
class DiagramView : public ZoomArea {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    /// How a stage follows the one before it.
    enum class Sequel {
        Afresh,
        Continuous, ///< it glides in, and the camera keeps the path in view
        InPlace     ///< it glides in, and a camera that the user has moved stays where it is
    };

    /// The scene may be null.
    void setStage(Stage stage, Sequel sequel = Sequel::Afresh);
    const Stage& stage() const { return stage_; }
    /// Rings the node and, if `follow`, brings it into view.
    void setSelectedNode(std::optional<Node> node, bool follow);
    /// Covers the picture with a veil, for a diagram that no longer fits the project.
    void setStale(bool stale);

    /// What to say while there is no scene.
    void setPlaceholder(const QString& text);
    const QString& placeholder() const { return placeholder_; }

    QRectF drawingBounds() const override;

    /// A screen reader's items are the scene's in readingOrder().
    int itemCount() const override { return static_cast<int>(readingOrder_.size()); }
    int currentItem() const override;
    CanvasItem describeItem(int item) const override;
    QRectF itemBox(int item) const override;
    void chooseItem(int item) override;

signals:
    void clicked(oddscope::ui::Spot spot);

protected:
    DrawingCamera framedCamera(Framing framing) const override;
    void released(const QMouseEvent& event) override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// Zooms out for that only if `mayShrink`.
    DrawingCamera showingPaths(const DrawingCamera& camera, bool mayShrink) const;
    /// Of the scene; -1 if no node is selected, or if it is not drawn.
    int selectedItem() const;
    void endTransition();
    void setHover(Spot spot);
    void paintMarks(QPainter& painter) const;

    Stage stage_;
    std::vector<int> readingOrder_;
    std::optional<Node> selected_;
    Spot hover_;
    bool stale_ = false;
    QString placeholder_;
    QPixmap picture_; ///< so that hovering repaints only its own marks

    std::optional<Transition> transition_;
    std::optional<Busy> gliding_;
    QVariantAnimation animation_;
};

} // namespace oddscope::ui
