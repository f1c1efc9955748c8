#pragma once

#include <QTransform>
#include <QWidget>

namespace oddscope::ui {

class DiagramView;

/// A small picture of the whole scene in a corner of the view, there only while the view shows a part of it.
class OverviewMap : public QWidget {
    Q_OBJECT

public:
    explicit OverviewMap(DiagramView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void follow();
    /// The corner where the map hides least.
    QPoint freeCorner() const;

    DiagramView& view_;
    QTransform fromScene_;
};

} // namespace oddscope::ui
