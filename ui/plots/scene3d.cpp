#include "ui/plots/scene3d.h"

namespace oddscope::ui {

std::vector<std::array<int, 4>> Surface3d::cells() const {
    std::vector<std::array<int, 4>> found;
    for (int row = 0; row + 1 < rows(); ++row) {
        for (int column = 0; column + 1 < columns; ++column) {
            const int first = row * columns + column;
            found.push_back({first, first + 1, first + columns + 1, first + columns});
        }
    }
    return found;
}

Point3 Scene3d::toUnit(const Point3& point) const {
    const auto share = [&](int axis) { return (point[axis] - axes[axis].low) / (axes[axis].high - axes[axis].low); };
    return {share(0), share(1), share(2)};
}

std::vector<Segment3d> polyline(std::span<const Point3> points) {
    std::vector<Segment3d> segments;
    for (std::size_t index = 1; index < points.size(); ++index) {
        segments.push_back({points[index - 1], points[index]});
    }
    return segments;
}

std::vector<Segment3d> outline(std::span<const Point3> corners) {
    std::vector<Segment3d> segments = polyline(corners);
    if (corners.size() > 2) {
        segments.push_back({corners.back(), corners.front()});
    }
    return segments;
}

std::vector<Segment3d> zeroLine(const Surface3d& surface, std::span<const double> values) {
    std::vector<Segment3d> segments;
    const auto cut = [&](const std::array<int, 3>& triangle) {
        Segment3d segment;
        int ends = 0;
        for (int side = 0; side < 3; ++side) {
            const int from = triangle[side];
            const int to = triangle[(side + 1) % 3];
            if (!surface.points[from].isFinite() || !std::isfinite(values[from])) {
                return;
            }
            if ((values[from] < 0) != (values[to] < 0)) {
                segment[ends++] = zeroBetween(surface.points[from], values[from], surface.points[to], values[to]);
            }
        }
        if (ends == 2 && segment[0] != segment[1]) {
            segments.push_back(segment);
        }
    };
    for (const auto& cell : surface.cells()) {
        cut({cell[0], cell[1], cell[2]});
        cut({cell[0], cell[2], cell[3]});
    }
    return segments;
}

std::vector<Segment3d> contour(const Surface3d& surface, double z) {
    std::vector<double> heights;
    heights.reserve(surface.points.size());
    for (const Point3& point : surface.points) {
        heights.push_back(point.z - z);
    }
    return zeroLine(surface, heights);
}

} // namespace oddscope::ui
