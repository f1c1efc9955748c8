#pragma once

#include "ui/plots/point3.h"

#include <QColor>
#include <QString>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace oddscope::ui {

/// What a Plot3d shows, in the units of its axes. Whatever leaves the axes' ranges is cut off. All text is plain
/// unless it says otherwise. Parts with a name appear in the legend, once per name, and in the exported numbers.

struct Axis3d {
    QString title;
    /// Rich text that is drawn in place of the title, for subscripts and italics. Escape users' text in it.
    QString formula;
    double low = 0;
    double high = 1;
};

/// A grid of points, row by row. A point that is not finite leaves a hole.
struct Surface3d {
    QString name;
    QColor color; ///< opaque, since a blend of two would be a colour that the legend lacks
    int columns = 0;
    std::vector<Point3> points;
    int meshStep = 0; ///< draws every so many grid lines; 0 draws none

    int rows() const { return columns > 0 ? static_cast<int>(points.size()) / columns : 0; }
    /// The indices of each cell's corners, in order around it. It is drawn as the triangles 0 1 2 and 0 2 3.
    std::vector<std::array<int, 4>> cells() const;
};

/// A flat convex polygon.
struct Facet3d {
    QString name;
    QColor color;
    std::vector<Point3> corners;
    bool backdrop = false; ///< it is painted behind everything, and so hides nothing
};

using Segment3d = std::array<Point3, 2>;

struct Line3d {
    QString name;
    QColor color;
    std::vector<Segment3d> segments;
    double width = 1.5; ///< grows in presentation mode
    Qt::PenStyle style = Qt::SolidLine;
    bool onTop = false; ///< no surface covers it
};

enum class MarkerShape : std::uint8_t { Circle, Diamond, Triangle };

struct Marker3d {
    QString name;
    QColor color;
    Point3 at;
    MarkerShape shape = MarkerShape::Circle;
    double radius = 4;
    QString toolTip;
    int id = -1;           ///< from 0 up, the marker can be picked
    bool selected = false; ///< ringed, and no surface covers it
};

struct Scene3d {
    std::array<Axis3d, 3> axes;
    std::vector<Surface3d> surfaces;
    std::vector<Facet3d> facets;
    std::vector<Line3d> lines;
    std::vector<Marker3d> markers;
    QString description; ///< what it shows, in sentences, for a screen reader

    /// The point in the cube from 0 to 1 that the axes span.
    Point3 toUnit(const Point3& point) const;
};

std::vector<Segment3d> polyline(std::span<const Point3> points);
/// A polyline back to its start.
std::vector<Segment3d> outline(std::span<const Point3> corners);
/// The line on the surface where `values`, one per point, changes between negative and not.
std::vector<Segment3d> zeroLine(const Surface3d& surface, std::span<const double> values);
/// The line on the surface at height `z`.
std::vector<Segment3d> contour(const Surface3d& surface, double z);

} // namespace oddscope::ui
