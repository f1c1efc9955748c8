#pragma once

#include "ui/common/zoom_area.h"
#include "ui/jobs/job.h"
#include "ui/panels/canvas/scene.h"

namespace oddscope::ui {

class Document;

/// Draws a NetworkScene, and selects variables by a click or the arrow keys. A NetworkView keeps the scene up to date.
class NetworkCanvas : public ZoomArea {
    Q_OBJECT

public:
    explicit NetworkCanvas(Document& document, QWidget* parent = nullptr);

    const NetworkScene& scene() const { return scene_; }
    NetworkScene& scene() { return scene_; }
    /// To be called when the scene's nodes are others than before, or have moved.
    virtual void nodesChanged();
    /// Bends the arcs round the nodes as they are now. Many arcs stay as they were until a job has done it.
    void routeArcs();
    /// What to say while there are no nodes.
    void setPlaceholder(const QString& text);
    bool showsBars() const;

    QRectF drawingBounds() const override;

    /// A screen reader's items are the variables.
    int itemCount() const override { return scene_.size(); }
    int currentItem() const override { return scene_.current < scene_.size() ? scene_.current : -1; }
    CanvasItem describeItem(int item) const override;
    QRectF itemBox(int item) const override;
    void chooseItem(int item) override;

signals:
    /// Asks for the scene to be brought up to date with the Document at once.
    void sceneNeeded();

protected:
    Document& document() const { return document_; }
    std::optional<int> nodeUnder(QPointF pixel) const { return scene_.nodeAt(toDrawing(pixel)); }

    DrawingCamera framedCamera(Framing framing) const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void released(const QMouseEvent& event) override;

private:
    void select(int variable, Qt::KeyboardModifiers modifiers);

    Document& document_;
    NetworkScene scene_;
    QString placeholder_;
    ArcPlan routed_; ///< what the scene's detours are for, or will be once the job has ended
    Job routing_;
};

} // namespace oddscope::ui
