#pragma once

#include <cstdint>

namespace oddscope {

/// A non-negative number with the precision of a double and an exponent that cannot run out. Between 1e-77 and 1e77
/// it is a plain double, so that ordinary networks pay only for a comparison.
class Scaled {
public:
    Scaled() = default;
    /// `value` must be finite and not negative.
    Scaled(double value) : mantissa_(value) { keepInRange(); }

    bool isZero() const { return mantissa_ == 0; }
    /// The nearest positive finite double, unless this is exactly zero.
    double toDouble() const;
    /// The natural logarithm; minus infinity for zero.
    double log() const;

    Scaled& operator+=(const Scaled& other) {
        if (blocks_ == other.blocks_) {
            mantissa_ += other.mantissa_;
        } else {
            addAtAnotherScale(other);
        }
        keepInRange();
        return *this;
    }
    Scaled& operator*=(const Scaled& other) {
        mantissa_ *= other.mantissa_;
        blocks_ += other.blocks_;
        keepInRange();
        return *this;
    }
    /// `other` must not be zero.
    Scaled& operator/=(const Scaled& other) {
        mantissa_ /= other.mantissa_;
        blocks_ -= other.blocks_;
        keepInRange();
        return *this;
    }
    friend Scaled operator+(Scaled a, const Scaled& b) { return a += b; }
    friend Scaled operator*(Scaled a, const Scaled& b) { return a *= b; }
    friend Scaled operator/(Scaled a, const Scaled& b) { return a /= b; }
    bool operator<(const Scaled& other) const;
    /// The absolute difference.
    Scaled distanceTo(const Scaled& other) const;

private:
    static constexpr int blockBits = 256;
    static constexpr double block = 0x1p256;

    void keepInRange() {
        while (mantissa_ < 1 / block && mantissa_ > 0) {
            mantissa_ *= block;
            --blocks_;
        }
        while (mantissa_ >= block) {
            mantissa_ /= block;
            ++blocks_;
        }
    }
    void addAtAnotherScale(const Scaled& other);
    double mantissaAt(std::int64_t blocks) const;

    double mantissa_ = 0;
    std::int64_t blocks_ = 0; ///< the number is mantissa_ * block ^ blocks_
};

} // namespace oddscope
