#include "ui/plots/scene3d_painter.h"

#include "ui/plots/camera.h"

#include <QPainter>
#include <QVarLengthArray>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Darker the more a cell turns from a light that is fixed in the scene, so that its shape shows.
QColor shaded(const QColor& color, const Point3& normal) {
    constexpr Point3 light{-0.36, -0.48, 0.8};
    const double size = length(normal);
    const auto share = static_cast<float>(size > 0 ? 0.66 + 0.34 * std::abs(dot(normal, light)) / size : 1);
    return QColor::fromRgbF(color.redF() * share, color.greenF() * share, color.blueF() * share, color.alphaF());
}

Line3d meshOf(const Surface3d& surface, const Theme& look) {
    Line3d mesh;
    mesh.color = surface.color.darker(175);
    mesh.width = 1 / look.scale; // wider lines take several times as long to draw
    const int rows = surface.rows();
    const auto isDrawn = [&](int index, int count) { return index % surface.meshStep == 0 || index == count - 1; };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < surface.columns; ++column) {
            const int index = row * surface.columns + column;
            if (column > 0 && isDrawn(row, rows)) {
                mesh.segments.push_back({surface.points[index - 1], surface.points[index]});
            }
            if (row > 0 && isDrawn(column, surface.columns)) {
                mesh.segments.push_back({surface.points[index - surface.columns], surface.points[index]});
            }
        }
    }
    return mesh;
}

} // namespace

QPen penOf(const Line3d& line) {
    return {line.color, line.width * theme().scale, line.style, Qt::FlatCap};
}

void paintMarker(QPainter& painter, const QPointF& centre, const Marker3d& marker, const Theme& look) {
    const double radius = marker.radius * look.scale;
    const auto corner = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    if (marker.selected) {
        painter.setPen(QPen(look.text, 2 * look.scale));
        painter.setBrush(look.canvas);
        painter.drawEllipse(centre, 1.3 * radius + 4, 1.3 * radius + 4);
    }
    painter.setPen(QPen(look.text, 1));
    painter.setBrush(marker.color);
    switch (marker.shape) {
    case MarkerShape::Circle:
        painter.drawEllipse(centre, radius, radius);
        break;
    case MarkerShape::Diamond:
        painter.drawPolygon(QPolygonF({corner(0, -1.3), corner(1.3, 0), corner(0, 1.3), corner(-1.3, 0)}));
        break;
    case MarkerShape::Triangle:
        painter.drawPolygon(QPolygonF({corner(0, -1.4), corner(1.25, 0.8), corner(-1.25, 0.8)}));
        break;
    }
}

ScenePainter::ScenePainter(Scene3d scene, const Theme& look) : scene_(std::move(scene)), look_(look) {
    std::vector<Piece> behind;
    std::vector<Piece> inDepth;
    std::vector<Piece> onTop;
    for (const Facet3d& facet : scene_.facets) {
        std::vector<Point3> corners;
        for (const Point3& corner : facet.corners) {
            corners.push_back(scene_.toUnit(corner));
        }
        const auto plane = planeThrough(corners);
        const QColor color = plane && !facet.backdrop ? shaded(facet.color, plane->normal) : facet.color;
        addPolygon(facet.backdrop ? behind : inDepth, std::move(corners), addStyle({color, Qt::NoPen}), true);
    }
    for (const Surface3d& surface : scene_.surfaces) {
        addSurface(inDepth, surface);
    }
    for (const Line3d& line : scene_.lines) {
        addLine(line.onTop ? onTop : inDepth, line);
    }
    for (int index = 0; const Marker3d& marker : scene_.markers) {
        (marker.selected ? onTop : inDepth).push_back({{scene_.toUnit(marker.at)}, addStyle({{}, {}, index++})});
    }
    behind_ = DepthTree(std::move(behind));
    inDepth_ = DepthTree(std::move(inDepth));
    onTop_ = DepthTree(std::move(onTop));
}

int ScenePainter::addStyle(Style style) {
    styles_.push_back(std::move(style));
    return static_cast<int>(styles_.size()) - 1;
}

void ScenePainter::addPolygon(std::vector<Piece>& pieces, std::vector<Point3> corners, int style, bool large) const {
    if (const auto plane = planeThrough(corners)) {
        pieces.push_back({std::move(corners), style, large, *plane});
    }
}

void ScenePainter::addSurface(std::vector<Piece>& pieces, const Surface3d& surface) {
    for (const auto& cell : surface.cells()) {
        std::array<Point3, 4> corners;
        for (int corner = 0; corner < 4; ++corner) {
            corners[corner] = scene_.toUnit(surface.points[cell[corner]]);
        }
        if (!std::ranges::all_of(corners, &Point3::isFinite)) {
            continue;
        }
        const int style =
            addStyle({shaded(surface.color, cross(corners[2] - corners[0], corners[3] - corners[1])), Qt::NoPen});
        addPolygon(pieces, {corners[0], corners[1], corners[2]}, style);
        addPolygon(pieces, {corners[0], corners[2], corners[3]}, style);
    }
    if (surface.meshStep > 0) {
        addLine(pieces, meshOf(surface, look_));
    }
}

void ScenePainter::addLine(std::vector<Piece>& pieces, const Line3d& line) {
    const int style = addStyle({Qt::NoBrush, penOf(line)});
    for (const auto& [from, to] : line.segments) {
        if (from != to) {
            pieces.push_back({{scene_.toUnit(from), scene_.toUnit(to)}, style});
        }
    }
}

void ScenePainter::paint(QPainter& painter, const Projection& projection) const {
    paintPieces(painter, projection, behind_);
    paintPieces(painter, projection, inDepth_);
    // A marker that a surface hides still shows its outline, so that it can be found and picked.
    for (Marker3d marker : scene_.markers) {
        marker.color = Qt::transparent;
        if (const Point3 place = scene_.toUnit(marker.at); !marker.selected && place.isInUnitCube()) {
            painter.setRenderHint(QPainter::Antialiasing);
            paintMarker(painter, projection(place), marker, look_);
        }
    }
    paintPieces(painter, projection, onTop_);
}

void ScenePainter::paintPieces(QPainter& painter, const Projection& projection, const DepthTree& tree) const {
    int lastStyle = -1;
    QVarLengthArray<QPointF, 12> corners;
    for (const Piece* piece : tree.paintOrder(projection.towardsEye())) {
        const Style& style = styles_[piece->style];
        if (piece->style != lastStyle) {
            lastStyle = piece->style;
            // Smoothed polygons would leave a pale seam along every edge that they share.
            painter.setRenderHint(QPainter::Antialiasing, !piece->isPolygon());
            painter.setPen(style.stroke);
            painter.setBrush(style.fill);
        }
        corners.clear();
        for (const Point3& corner : piece->corners) {
            corners.append(projection(corner));
        }
        if (piece->isPolygon()) {
            painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
        } else if (corners.size() == 2) {
            painter.drawLine(corners[0], corners[1]);
        } else {
            paintMarker(painter, corners[0], scene_.markers[style.marker], look_);
        }
    }
}

} // namespace oddscope::ui
