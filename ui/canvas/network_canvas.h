#pragma once

#include "ui/canvas/scene.h"
#include "ui/canvas/zoom_area.h"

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
    /// What to say while there are no nodes.
    void setPlaceholder(const QString& text);
    bool showsBars() const;

signals:
    /// Asks for the scene to be brought up to date with the Document at once.
    void sceneNeeded();

protected:
    Document& document() const { return document_; }
    QRectF drawingBounds() const override { return scene_.bounds(); }
    std::optional<int> nodeUnder(QPointF pixel) const { return scene_.nodeAt(toDrawing(pixel)); }
    /// Such as (0, -1) for the up arrow; null for a key that is no arrow.
    static QPointF directionOf(int key);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void released(const QMouseEvent& event) override;

private:
    void select(int variable, Qt::KeyboardModifiers modifiers);
    QString describe(int variable) const;

    Document& document_;
    NetworkScene scene_;
    QString placeholder_;
};

} // namespace oddscope::ui
