#pragma once

#include "core/inference/scaled.h"

#include <cmath>

namespace oddscope::contraction {

/// Code here is written once for two kinds of Number. It runs on doubles, and where the processor's flags show that
/// one of them left its range, it runs again on Wide, which is many times slower and cannot.

/// A signed number with the precision of a double and an exponent that cannot run out.
class Wide {
public:
    Wide() = default;
    Wide(double value) : size_(std::abs(value)), negative_(value < 0) {}

    /// Of its size.
    double log() const { return size_.log(); }

    Wide operator-() const { return {size_, !negative_}; }
    friend Wide operator*(const Wide& a, const Wide& b) { return {a.size_ * b.size_, a.negative_ != b.negative_}; }
    friend Wide operator/(const Wide& a, const Wide& b) { return {a.size_ / b.size_, a.negative_ != b.negative_}; }
    friend Wide operator+(const Wide& a, const Wide& b) {
        if (a.negative_ == b.negative_) {
            return {a.size_ + b.size_, a.negative_};
        }
        return {a.size_.distanceTo(b.size_), a.size_ < b.size_ ? b.negative_ : a.negative_};
    }
    Wide& operator+=(const Wide& other) { return *this = *this + other; }

    friend bool operator<(const Wide& a, const Wide& b) {
        if (a.negative_ != b.negative_) {
            return a.negative_;
        }
        return a.negative_ ? b.size_ < a.size_ : a.size_ < b.size_;
    }
    friend bool operator>(const Wide& a, const Wide& b) { return b < a; }
    friend bool operator<=(const Wide& a, const Wide& b) { return !(b < a); }
    friend bool operator>=(const Wide& a, const Wide& b) { return !(a < b); }
    explicit operator double() const { return negative_ ? -size_.toDouble() : size_.toDouble(); }

private:
    Wide(const Scaled& size, bool negative) : size_(size), negative_(negative && !size.isZero()) {}

    Scaled size_;
    bool negative_ = false;
};

struct OutOfRange {};

/// Forgets this thread's earlier underflows and overflows.
void resetRange();

/// Throws OutOfRange if a double has underflowed or overflowed on this thread since resetRange(). Wide never does.
template <typename Number>
void checkRange();

} // namespace oddscope::contraction
