#pragma once

#include "ui/plots/point3.h"

#include <QPointF>
#include <QRectF>

namespace oddscope::ui {

/// From where a 3D plot is seen. Angles are in degrees.
struct Camera {
    double azimuth = 35;   ///< at 0 the x axis runs to the right and the y axis away; more walks round to the right
    double elevation = 22; ///< 90 looks straight down
    double zoom = 1;
    QPointF shift; ///< of the picture, in edges of the cube

    bool operator==(const Camera&) const = default;
};

/// Maps the unit cube into a rectangle with parallel rays. At zoom 1 the cube fits from every side.
class Projection {
public:
    Projection(const Camera& camera, const QRectF& area);

    QPointF operator()(const Point3& point) const { return origin_ + QPointF(dot(point, right_), -dot(point, up_)); }
    const Point3& towardsEye() const { return towardsEye_; }
    /// Pixels per edge of the cube.
    double scale() const { return scale_; }

private:
    Point3 right_;
    Point3 up_;
    Point3 towardsEye_;
    double scale_ = 1;
    QPointF origin_;
};

} // namespace oddscope::ui
