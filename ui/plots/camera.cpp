#include "ui/plots/camera.h"

#include <QtMath>

#include <algorithm>
#include <numbers>

namespace oddscope::ui {

Projection::Projection(const Camera& camera, const QRectF& area) {
    const double azimuth = qDegreesToRadians(camera.azimuth);
    const double elevation = qDegreesToRadians(camera.elevation);
    const Point3 right{std::cos(azimuth), std::sin(azimuth), 0};
    towardsEye_ = Point3{right.y, -right.x, 0} * std::cos(elevation) + Point3{0, 0, std::sin(elevation)};

    // The size ignores the azimuth, so that the cube does not swell and shrink as it turns.
    constexpr double diagonal = std::numbers::sqrt2;
    const double height = std::max(diagonal, diagonal * std::abs(std::sin(elevation)) + std::cos(elevation));
    scale_ = camera.zoom * std::max(20.0, std::min(area.width() / diagonal, area.height() / height));
    right_ = right * scale_;
    up_ = cross(towardsEye_, right) * scale_;
    origin_ = area.center() + camera.shift * scale_ - (*this)({0.5, 0.5, 0.5});
}

} // namespace oddscope::ui
