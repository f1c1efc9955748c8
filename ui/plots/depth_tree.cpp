#include "ui/plots/depth_tree.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace oddscope::ui {
namespace {

/// Far below a pixel, and far above rounding.
constexpr double thickness = 1e-8;

enum Side : std::uint8_t { Within = 0, Below = 1, Above = 2, Both = 3 };

Side sideOf(const Piece& piece, const Plane& plane) {
    unsigned sides = Within;
    for (const Point3& corner : piece.corners) {
        const double height = plane.heightOf(corner);
        sides |= height < -thickness ? Below : height > thickness ? Above : Within;
    }
    return static_cast<Side>(sides);
}

/// Of a piece that lies on both sides of the plane; `sign` is 1 for the part above and -1 for the part below.
Piece partOf(const Piece& piece, const Plane& plane, double sign) {
    Piece part{{}, piece.style, piece.large, piece.plane};
    const std::size_t count = piece.corners.size();
    part.corners.reserve(count + 1);
    for (std::size_t index = 0; index < count; ++index) {
        const Point3& from = piece.corners[index];
        const Point3& to = piece.corners[(index + 1) % count];
        const double atFrom = sign * plane.heightOf(from);
        const double atTo = sign * plane.heightOf(to);
        if (atFrom >= -thickness) {
            part.corners.push_back(from);
        }
        const bool crosses = std::min(atFrom, atTo) < -thickness && std::max(atFrom, atTo) > thickness;
        if (crosses && (piece.isPolygon() || index == 0)) {
            part.corners.push_back(zeroBetween(from, atFrom, to, atTo));
        }
    }
    return part;
}

/// False if nothing is left.
bool clipToCube(Piece& piece) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const Plane& wall : {Plane{unitAlong(axis), 0}, Plane{unitAlong(axis) * -1, -1}}) {
            const Side side = sideOf(piece, wall);
            if (side == Below) {
                return false;
            }
            if (side == Both) {
                piece = partOf(piece, wall, 1);
            }
        }
    }
    return true;
}

/// Lower is better: few cuts, and sides of equal size. The largest number if one side would keep every polygon.
std::size_t costOf(const Plane& plane, const std::vector<const Piece*>& polygons) {
    std::size_t counts[4] = {};
    for (const Piece* polygon : polygons) {
        ++counts[sideOf(*polygon, plane)];
    }
    const std::size_t largerSide = std::max(counts[Below], counts[Above]) + counts[Both];
    return largerSide == polygons.size() ? std::numeric_limits<std::size_t>::max() : largerSide + 6 * counts[Both];
}

/// The plane across the axis through the median corner. On a grid it runs between the cells and cuts none.
Plane medianPlane(const std::vector<const Piece*>& polygons, int axis) {
    std::vector<double> places;
    places.reserve(2 * polygons.size());
    for (const Piece* polygon : polygons) {
        places.push_back(polygon->corners[0][axis]);
        places.push_back(polygon->corners[2][axis]);
    }
    const auto middle = places.begin() + static_cast<std::ptrdiff_t>(polygons.size());
    std::ranges::nth_element(places, middle);
    return {unitAlong(axis), *middle};
}

struct Cut {
    Plane plane;
    const Piece* along = nullptr; ///< the polygon that the plane is taken from, if any
};

Cut chooseCut(const std::vector<const Piece*>& polygons) {
    if (const auto large = std::ranges::find_if(polygons, &Piece::large); large != polygons.end()) {
        return {(*large)->plane, *large};
    }
    const Piece* middle = polygons[polygons.size() / 2];
    Cut best{middle->plane, middle};
    if (polygons.size() <= 2) {
        return best;
    }
    std::size_t lowest = costOf(best.plane, polygons);
    for (int axis = 0; axis < 3; ++axis) {
        const Plane plane = medianPlane(polygons, axis);
        if (const std::size_t cost = costOf(plane, polygons); cost < lowest) {
            lowest = cost;
            best = {plane, nullptr};
        }
    }
    return best;
}

} // namespace

std::optional<Plane> planeThrough(const std::vector<Point3>& corners) {
    Point3 area;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        area = area + cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    const double size = length(area);
    if (!std::isfinite(size) || size < 1e-12) {
        return std::nullopt;
    }
    const Point3 normal = area * (1 / size);
    return Plane{normal, dot(normal, corners[0])};
}

DepthTree::DepthTree(std::vector<Piece> pieces) {
    std::vector<Piece> inside;
    inside.reserve(pieces.size());
    for (Piece& piece : pieces) {
        if (std::ranges::all_of(piece.corners, &Point3::isFinite) && clipToCube(piece)) {
            inside.push_back(std::move(piece));
        }
    }
    std::ranges::stable_partition(inside, &Piece::isPolygon);
    grow(std::move(inside));
}

int DepthTree::grow(std::vector<Piece> pieces) {
    if (pieces.empty()) {
        return -1;
    }
    const int index = static_cast<int>(branches_.size());
    branches_.emplace_back();
    std::vector<const Piece*> polygons;
    for (std::size_t next = 0; next < pieces.size() && pieces[next].isPolygon(); ++next) {
        polygons.push_back(&pieces[next]);
    }
    if (polygons.empty()) {
        branches_[index].pieces = std::move(pieces);
        return index;
    }

    const Cut cut = chooseCut(polygons);
    Branch branch;
    branch.plane = cut.plane;
    std::vector<Piece> below;
    std::vector<Piece> above;
    for (Piece& piece : pieces) {
        // Rounding must not leave a polygon beside its own plane, or the cutting would never end.
        const Side side = &piece == cut.along ? Within : sideOf(piece, cut.plane);
        if (side == Both) {
            below.push_back(partOf(piece, cut.plane, -1));
            above.push_back(partOf(piece, cut.plane, 1));
        } else {
            (side == Within ? branch.pieces : side == Below ? below : above).push_back(std::move(piece));
        }
    }
    branch.below = grow(std::move(below));
    branch.above = grow(std::move(above));
    branches_[index] = std::move(branch);
    return index;
}

std::vector<const Piece*> DepthTree::paintOrder(const Point3& towardsEye) const {
    std::vector<const Piece*> order;
    walk(branches_.empty() ? -1 : 0, towardsEye, order);
    return order;
}

void DepthTree::walk(int branch, const Point3& towardsEye, std::vector<const Piece*>& order) const {
    if (branch < 0) {
        return;
    }
    const auto& [plane, pieces, below, above] = branches_[branch];
    const bool eyeAbove = plane && dot(plane->normal, towardsEye) > 0;
    walk(eyeAbove ? below : above, towardsEye, order);
    const auto first = static_cast<std::ptrdiff_t>(order.size());
    for (const Piece& piece : pieces) {
        order.push_back(&piece);
    }
    // Points have a size on the screen, so they can hide each other.
    const auto points =
        std::find_if(order.begin() + first, order.end(), [](const Piece* piece) { return piece->corners.size() == 1; });
    std::stable_sort(points, order.end(), [&](const Piece* a, const Piece* b) {
        return dot(a->corners[0], towardsEye) < dot(b->corners[0], towardsEye);
    });
    walk(eyeAbove ? above : below, towardsEye, order);
}

} // namespace oddscope::ui
