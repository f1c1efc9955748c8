#pragma once

#include "core/explain/verify/effects.h"

namespace oddscope {

struct Monotonicity {
    /// No feature has an earlier state in the second instance, and yet its decision is lower.
    std::optional<InstancePair> counterexample;
    /// Features whose states, read in reverse, make the classifier monotonic: none where it is already, and no list
    /// at all where no choice does.
    std::optional<std::vector<int>> reversed;

    bool holds() const { return !counterexample; }
};

/// `effects` are those of `diagram`. They settle the matter unless some instances are impossible.
Monotonicity checkMonotonicity(const Diagram& diagram, const std::vector<FeatureEffect>& effects,
                               const Control& control = Control::none());

} // namespace oddscope
