#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>

namespace oddscope {

/// An exact non-negative integer of any size. Values below 2^64 never allocate.
class Count {
public:
    Count() = default;
    Count(std::uint64_t value) : small_(value) {}

    Count& operator+=(const Count& other);
    /// `other` must not be larger.
    Count& operator-=(const Count& other);
    Count& operator*=(const Count& other);
    /// Rounds down; `other` must not be zero.
    Count& operator/=(const Count& other);
    friend Count operator+(Count a, const Count& b) { return a += b; }
    friend Count operator-(Count a, const Count& b) { return a -= b; }
    friend Count operator*(Count a, const Count& b) { return a *= b; }
    friend Count operator/(Count a, const Count& b) { return a /= b; }

    std::strong_ordering operator<=>(const Count& other) const;
    bool operator==(const Count& other) const { return (*this <=> other) == std::strong_ordering::equal; }

    bool isZero() const { return !large_ && small_ == 0; }
    /// Decimal digits.
    std::string text() const;
    /// Infinity past the range of double.
    double toDouble() const;
    /// This count as a fraction of `total`, for counts of any size; 0 when `total` is 0.
    double shareOf(const Count& total) const;

private:
    struct Large; // hides Boost.Multiprecision, which takes seconds to compile
    Large widened() const;
    Count& assign(Large value);

    std::uint64_t small_ = 0;
    std::shared_ptr<const Large> large_; ///< set only from 2^64 up
};

} // namespace oddscope
