#pragma once

#include <QTransform>
#include <QWidget>

namespace oddscope::ui {

class ZoomArea;

/// A small picture of the whole drawing in a corner of its view, there only while the view shows a part of it.
class OverviewMap : public QWidget {
    Q_OBJECT

protected:
    OverviewMap(ZoomArea& view, const char* objectName);

    /// `toMap` maps the drawing to the painter's pixels.
    virtual void paintDrawing(QPainter& painter, const QTransform& toMap) const = 0;
    /// How much it would hide at these pixels of the view, where a plain node counts as 1.
    virtual int hiddenBy(const QRectF& area) const = 0;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void follow();
    /// The corner where the map hides least.
    QPoint freeCorner() const;

    ZoomArea& view_;
    QTransform toMap_;
};

} // namespace oddscope::ui
