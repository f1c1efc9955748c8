#pragma once

#include <cmath>

namespace oddscope::ui {

/// A point or a direction in three dimensions; z is up.
struct Point3 {
    double x = 0;
    double y = 0;
    double z = 0;

    double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    bool isFinite() const { return std::isfinite(x + y + z); }
    bool isInUnitCube() const { return x >= 0 && x <= 1 && y >= 0 && y <= 1 && z >= 0 && z <= 1; }

    friend Point3 operator+(const Point3& a, const Point3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point3 operator-(const Point3& a, const Point3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Point3 operator*(const Point3& a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    bool operator==(const Point3&) const = default;
};

/// One step along axis 0, 1 or 2.
inline Point3 unitAlong(int axis) {
    return {axis == 0 ? 1.0 : 0.0, axis == 1 ? 1.0 : 0.0, axis == 2 ? 1.0 : 0.0};
}

inline double dot(const Point3& a, const Point3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Point3 cross(const Point3& a, const Point3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(const Point3& a) {
    return std::sqrt(dot(a, a));
}

/// Where a quantity that runs linearly from `atA` to `atB` is zero.
inline Point3 zeroBetween(const Point3& a, double atA, const Point3& b, double atB) {
    return a + (b - a) * (atA / (atA - atB));
}

} // namespace oddscope::ui
