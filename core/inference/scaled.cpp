#include "core/inference/scaled.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace oddscope {

double Scaled::toDouble() const {
    using Limits = std::numeric_limits<double>;
    return isZero() ? 0 : std::clamp(mantissaAt(0), Limits::denorm_min(), Limits::max());
}

double Scaled::log() const {
    return std::log(mantissa_) + static_cast<double>(blocks_) * blockBits * std::numbers::ln2;
}

bool Scaled::operator<(const Scaled& other) const {
    return !other.isZero() && (*this / other).toDouble() < 1;
}

Scaled Scaled::distanceTo(const Scaled& other) const {
    if (isZero() || other.isZero()) {
        return *this + other;
    }
    Scaled distance;
    distance.blocks_ = std::max(blocks_, other.blocks_);
    distance.mantissa_ = std::abs(mantissaAt(distance.blocks_) - other.mantissaAt(distance.blocks_));
    distance.keepInRange();
    return distance;
}

void Scaled::addAtAnotherScale(const Scaled& other) {
    if (isZero()) {
        *this = other;
    } else if (!other.isZero()) {
        const std::int64_t larger = std::max(blocks_, other.blocks_);
        mantissa_ = mantissaAt(larger) + other.mantissaAt(larger);
        blocks_ = larger;
    }
}

double Scaled::mantissaAt(std::int64_t blocks) const {
    constexpr std::int64_t pastEveryDouble = 8;
    const auto shift = static_cast<int>(std::clamp(blocks_ - blocks, -pastEveryDouble, pastEveryDouble));
    return shift == 0 ? mantissa_ : std::ldexp(mantissa_, shift * blockBits);
}

} // namespace oddscope
