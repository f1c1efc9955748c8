#include "ui/common/geometry.h"

#include <algorithm>
#include <cmath>

namespace oddscope::ui {

QRectF centredBox(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF grownBy(const QRectF& box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

QPointF directionOf(int key) {
    return QPoint((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

double distanceToLine(const QLineF& line, QPointF point) {
    const QPointF run = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), run) / std::max(QPointF::dotProduct(run, run), 1e-9);
    const QPointF away = point - line.pointAt(std::clamp(share, 0.0, 1.0));
    return std::sqrt(QPointF::dotProduct(away, away));
}

double distanceToLine(const QPolygonF& line, QPointF point) {
    double least = INFINITY;
    for (qsizetype index = 1; index < line.size(); ++index) {
        least = std::min(least, distanceToLine(QLineF(line[index - 1], line[index]), point));
    }
    return least;
}

} // namespace oddscope::ui
