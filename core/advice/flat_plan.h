#pragma once

#include "core/inference/elimination_plan.h"

namespace oddscope::advice {

/// A step of a Plan with its loops written out, so that one entry of its result can be taken apart.
struct FlatStep {
    using Places = std::array<std::size_t, 2>; ///< in the two inputs

    std::size_t first = 0;
    std::size_t second = 0;
    std::size_t result = 0;
    std::vector<Places> starts; ///< by entry of the result
    std::vector<Places> terms;  ///< the products that an entry sums, counted from its start
};

/// Throws LimitError if the plan is hopeless, or if it does not fit with so many bytes for each entry of each factor.
std::vector<FlatStep> flatten(const Plan& plan, double bytesPerEntry, const Control& control);

/// Where a slice starts in its table under these states, which are by variable.
inline std::size_t startOf(const Plan::Slice& slice, const Evidence& states) {
    std::size_t start = 0;
    for (const auto& [variable, stride] : slice.observedStrides) {
        start += static_cast<std::size_t>(states[variable]) * stride;
    }
    return start;
}

} // namespace oddscope::advice
