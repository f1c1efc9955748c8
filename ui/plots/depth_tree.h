#pragma once

#include "ui/plots/point3.h"

#include <optional>
#include <vector>

namespace oddscope::ui {

struct Plane {
    Point3 normal; ///< of length 1
    double offset = 0;

    double heightOf(const Point3& point) const { return dot(normal, point) - offset; }
};

/// Nothing if the corners enclose no area.
std::optional<Plane> planeThrough(const std::vector<Point3>& corners);

/// A point, a line segment or a flat convex polygon, by its number of corners.
struct Piece {
    std::vector<Point3> corners;
    int style = 0;      ///< the caller's number for how to draw it; the parts of a cut piece keep it
    bool large = false; ///< had better cut the others than be cut by them
    Plane plane;        ///< of a polygon

    bool isPolygon() const { return corners.size() > 2; }
};

/// Puts pieces in the order to paint them in, exactly, from any side. Sorting by depth cannot do that once surfaces
/// cross, so this is a binary space partition: pieces are cut once, where they cross, and a view is then one walk.
class DepthTree {
public:
    DepthTree() = default;
    /// Cuts off what lies outside the unit cube. Pieces in one plane are painted in the order given, polygons first.
    explicit DepthTree(std::vector<Piece> pieces);

    /// Farthest first, for parallel rays. The pointers live as long as the tree.
    std::vector<const Piece*> paintOrder(const Point3& towardsEye) const;

private:
    struct Branch {
        std::optional<Plane> plane; ///< none in a leaf, which holds no polygons
        std::vector<Piece> pieces;  ///< in the plane
        int below = -1;
        int above = -1;
    };

    int grow(std::vector<Piece> pieces);
    void walk(int branch, const Point3& towardsEye, std::vector<const Piece*>& order) const;

    std::vector<Branch> branches_;
};

} // namespace oddscope::ui
