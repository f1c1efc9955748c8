#pragma once

#include <QWidget>

namespace oddscope::ui {

class DiagramView;

/// The labels beside the view's rows. They stay in sight while it pans, and can be dragged into another order.
class RowHeader : public QWidget {
    Q_OBJECT

public:
    explicit RowHeader(const DiagramView& view, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void rowClicked(int row);
    /// The feature of `row` is to pass the feature of `target`, and all those between them.
    void rowMoved(int row, int target);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Less than 0 above the first row, and at least the number of rows from the sinks down.
    int rowAt(double y) const;
    int rowCount() const;
    QString toolTipAt(double y) const;
    void paintDrag(QPainter& painter) const;

    const DiagramView& view_;
    int draggedFeature_ = -1;
    int draggedRow_ = -1;
    int targetRow_ = -1;
    double pointerY_ = 0;
};

} // namespace oddscope::ui
