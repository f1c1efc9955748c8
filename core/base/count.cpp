#include "core/base/count.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace oddscope {

struct Count::Large {
    boost::multiprecision::cpp_int value;
};

Count::Large Count::widened() const {
    return large_ ? *large_ : Large{small_};
}

Count& Count::assign(Large value) {
    const bool fits = value.value <= UINT64_MAX;
    small_ = fits ? value.value.convert_to<std::uint64_t>() : 0;
    large_ = fits ? nullptr : std::make_shared<const Large>(std::move(value));
    return *this;
}

Count& Count::operator+=(const Count& other) {
    if (large_ || other.large_ || small_ > UINT64_MAX - other.small_) {
        return assign({widened().value + other.widened().value});
    }
    small_ += other.small_;
    return *this;
}

Count& Count::operator-=(const Count& other) {
    if (large_) {
        return assign({large_->value - other.widened().value});
    }
    small_ -= other.small_;
    return *this;
}

Count& Count::operator*=(const Count& other) {
    // The rounded product errs by far less than the room between 2^63 and 2^64.
    if (large_ || other.large_ || static_cast<double>(small_) * static_cast<double>(other.small_) > 0x1p63) {
        return assign({widened().value * other.widened().value});
    }
    small_ *= other.small_;
    return *this;
}

Count& Count::operator/=(const Count& other) {
    if (large_ || other.large_) {
        return assign({widened().value / other.widened().value});
    }
    small_ /= other.small_;
    return *this;
}

std::strong_ordering Count::operator<=>(const Count& other) const {
    return large_ || other.large_ ? widened().value.compare(other.widened().value) <=> 0 : small_ <=> other.small_;
}

std::string Count::text() const {
    return large_ ? large_->value.str() : std::to_string(small_);
}

double Count::toDouble() const {
    return large_ ? large_->value.convert_to<double>() : static_cast<double>(small_);
}

double Count::shareOf(const Count& total) const {
    if (!total.large_) {
        return total.small_ == 0 ? 0 : toDouble() / total.toDouble();
    }
    constexpr unsigned bitsThatFitADouble = 1000;
    const unsigned excess = std::max<unsigned>(msb(total.large_->value), bitsThatFitADouble) - bitsThatFitADouble;
    return Large{widened().value >> excess}.value.convert_to<double>() /
           Large{total.large_->value >> excess}.value.convert_to<double>();
}

} // namespace oddscope
