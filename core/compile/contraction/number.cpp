#include "core/compile/contraction/number.h"

#include <cfenv>
#include <type_traits>

namespace oddscope::contraction {

void resetRange() {
    std::feclearexcept(FE_UNDERFLOW | FE_OVERFLOW);
}

template <typename Number>
void checkRange() {
    if (std::is_same_v<Number, double> && std::fetestexcept(FE_UNDERFLOW | FE_OVERFLOW) != 0) {
        throw OutOfRange();
    }
}

template void checkRange<double>();
template void checkRange<Wide>();

} // namespace oddscope::contraction
