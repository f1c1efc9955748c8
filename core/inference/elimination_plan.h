#pragma once

#include "core/inference/elimination_order.h"

#include <array>

namespace oddscope {

/// The sum of a product of tables, as a tree of steps that each multiply two factors and sum out what nothing else
/// needs. With only two factors to a step, a derivative is the same step run backwards: no division, so zeros are safe.
struct Plan {
    /// One loop of a step.
    struct Axis {
        std::size_t length = 1;
        std::array<std::size_t, 3> strides{}; ///< in the two inputs and in the result
    };
    struct Step {
        std::array<std::size_t, 3> factors{}; ///< the two inputs and the result
        std::vector<Axis> axes;               ///< outermost first; at least one
    };
    /// The part of a variable's table that agrees with the evidence.
    struct Slice {
        int variable = 0;
        std::size_t factor = 0;
        std::vector<std::size_t> entries; ///< places in the table when every observed variable is in its first state
        std::vector<std::pair<int, std::size_t>> observedStrides; ///< by variable
    };

    /// The factor that is the number 1.
    static constexpr std::size_t unit = 0;

    std::vector<double> factorSizes{1};
    std::vector<Slice> slices;
    std::vector<Step> steps; ///< the last one's result is the answer
    Scope answerScope;       ///< the targets that are not observed, the first slowest
    double cost = 0;         ///< multiplications; infinite, with no steps, when the network is hopelessly wide
};

/// Plans P(targets, evidence) over the tables of `included`, which must hold the targets, the observed variables and
/// all their ancestors.
Plan makePlan(const Network& network, std::span<const int> targets, const VariableSet& observed,
              const VariableSet& included, const Control& control);

} // namespace oddscope
