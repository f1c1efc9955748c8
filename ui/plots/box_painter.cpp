#include "ui/plots/box_painter.h"

#include "ui/common/theme.h"
#include "ui/plots/camera.h"
#include "ui/plots/custom_plot.h"
#include "ui/plots/plot_text.h"
#include "ui/plots/scene3d_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QTextDocument>
#include <QtMath>

namespace oddscope::ui {
namespace {

struct Tick {
    double share = 0; ///< of the way along the axis
    QString text;
};

std::vector<Tick> ticksOf(const Axis3d& axis) {
    QVector<double> values;
    QVector<QString> texts;
    QCPAxisTicker().generate({axis.low, axis.high}, QLocale(), QLatin1Char('g'), 6, values, nullptr, &texts);
    std::vector<Tick> ticks;
    for (qsizetype index = 0; index < values.size(); ++index) {
        ticks.push_back({(values[index] - axis.low) / (axis.high - axis.low), texts[index]});
    }
    return ticks;
}

QFontMetricsF metrics() {
    return QFontMetricsF(smallFont());
}

/// The start of the edge that carries an axis: the leftmost upright one, or the lowest in the floor.
Point3 edgeFor(int axis, const Projection& projection) {
    const std::vector<Point3> starts = axis == 2 ? std::vector<Point3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}
                                                 : std::vector<Point3>{{0, 0, 0}, unitAlong(1 - axis)};
    return *std::ranges::min_element(
        starts, {}, [&](const Point3& start) { return axis == 2 ? projection(start).x() : -projection(start).y(); });
}

/// In the pen's colour, centred on `centre`, upright, and along `direction`.
void paintTitle(QPainter& painter, const Axis3d& axis, const QPointF& centre, const QPointF& direction, double room) {
    QTextDocument text;
    text.setDocumentMargin(0);
    text.setDefaultFont(QApplication::font());
    if (axis.formula.isEmpty()) {
        text.setPlainText(QFontMetricsF(QApplication::font()).elidedText(axis.title, Qt::ElideMiddle, room));
    } else {
        text.setHtml(axis.formula);
    }
    double angle = qRadiansToDegrees(std::atan2(direction.y(), direction.x()));
    angle += angle > 89 ? -180 : angle < -91 ? 180 : 0;
    painter.save();
    painter.translate(centre);
    painter.rotate(angle);
    painter.translate(-text.size().width() / 2, -text.size().height() / 2);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, painter.pen().color());
    text.documentLayout()->draw(&painter, context);
    painter.restore();
}

/// `taken` has the places of the numbers so far; a number that would crowd one of them is left out.
void paintAxis(QPainter& painter, const Projection& projection, const Axis3d& axis, int index, const Theme& look,
               std::vector<QRectF>& taken) {
    const Point3 start = edgeFor(index, projection);
    const QLineF edge(projection(start), projection(start + unitAlong(index)));
    const double line = metrics().height();
    painter.setPen(QPen(look.line, look.scale));
    painter.drawLine(edge);
    if (edge.length() < 3 * line) {
        return; // seen end on
    }
    const QPointF along = (edge.p2() - edge.p1()) / edge.length();
    QPointF outwards(along.y(), -along.x());
    if (QPointF::dotProduct(outwards, edge.center() - projection({0.5, 0.5, 0.5})) < 0) {
        outwards = -outwards;
    }

    double depth = 0;
    for (const Tick& tick : ticksOf(axis)) {
        const QPointF foot = edge.pointAt(tick.share);
        painter.setPen(QPen(look.line, look.scale));
        painter.drawLine(foot, foot + outwards * 4);
        QRectF box(0, 0, metrics().horizontalAdvance(tick.text), line);
        const double extent = std::abs(outwards.x()) * box.width() + std::abs(outwards.y()) * box.height();
        box.moveCenter(foot + outwards * (6 + extent / 2));
        depth = std::max(depth, 6 + extent);
        const QRectF withRoom = box.adjusted(-0.4 * line, 0.2 * line, 0.4 * line, -0.2 * line);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(withRoom); })) {
            painter.setPen(look.mutedText);
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, tick.text);
            taken.push_back(box.adjusted(0, 0.2 * line, 0, -0.2 * line));
        }
    }
    painter.setPen(look.text);
    paintTitle(painter, axis, edge.center() + outwards * (depth + 0.75 * line), along, edge.length() + 4 * line);
}

} // namespace

void paintWalls(QPainter& painter, const Projection& projection, const Scene3d& scene, const Theme& look) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.grid, 1));
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<Tick> ticks = ticksOf(scene.axes[axis]);
        ticks.insert(ticks.end(), {{0, {}}, {1, {}}});
        for (const int wall : {(axis + 1) % 3, (axis + 2) % 3}) {
            const Point3 corner = unitAlong(wall) * (projection.towardsEye()[wall] > 0 ? 0 : 1);
            for (const Tick& tick : ticks) {
                const Point3 start = corner + unitAlong(axis) * tick.share;
                painter.drawLine(projection(start), projection(start + unitAlong(3 - axis - wall)));
            }
        }
    }
}

void paintAxes(QPainter& painter, const Projection& projection, const Scene3d& scene, const Theme& look) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    std::vector<QRectF> taken;
    for (int axis = 0; axis < 3; ++axis) {
        paintAxis(painter, projection, scene.axes[axis], axis, look, taken);
    }
}

double axisMargin() {
    return 3.2 * metrics().height();
}

double paintLegend(QPainter* painter, const QRectF& area, const Scene3d& scene, const Theme& look) {
    const double line = 1.2 * metrics().height();
    QStringList listed;
    QPointF next = area.topLeft();
    const auto add = [&](const QString& name, const auto& paintSample) {
        if (name.isEmpty() || listed.contains(name)) {
            return;
        }
        listed.append(name);
        constexpr int mostLines = 3;
        const QStringList lines = wrappedLines(name, smallFont(), qFloor(area.width() - 1.3 * line), mostLines);
        const double width = lines.size() > 1 ? area.width() : 1.3 * line + metrics().horizontalAdvance(lines.first());
        if (next.x() > area.left() && next.x() + width > area.right()) {
            next = {area.left(), next.y() + line};
        }
        if (painter) {
            painter->setRenderHint(QPainter::Antialiasing);
            paintSample(QRectF(next.x(), next.y() + 0.2 * line, line, 0.6 * line));
            painter->setFont(smallFont());
            painter->setPen(look.text);
            for (int row = 0; row < lines.size(); ++row) {
                painter->drawText(QRectF(next.x() + 1.3 * line, next.y() + row * line, width, line), Qt::AlignVCenter,
                                  lines[row]);
            }
        }
        next.ry() += static_cast<double>(lines.size() - 1) * line;
        next.rx() += width + 0.8 * line;
    };
    const auto addFill = [&](const auto& part) {
        add(part.name, [&](const QRectF& box) {
            painter->setPen(QPen(part.color.darker(150), 1));
            painter->setBrush(part.color);
            painter->drawRect(box);
        });
    };
    std::ranges::for_each(scene.surfaces, addFill);
    std::ranges::for_each(scene.facets, addFill);
    for (const Line3d& part : scene.lines) {
        add(part.name, [&](const QRectF& box) {
            painter->setPen(penOf(part));
            painter->drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        });
    }
    for (const Marker3d& part : scene.markers) {
        add(part.name,
            [&](const QRectF& box) { paintMarker(*painter, box.center(), {{}, part.color, {}, part.shape}, look); });
    }
    return listed.isEmpty() ? 0 : next.y() + line - area.top();
}

} // namespace oddscope::ui
