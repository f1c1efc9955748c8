#pragma once

#include "core/explain/verify/effects.h"

#include <functional>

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

/// As PairSearch::findDrop(), for links that are never `Any`.
using BreachFinder = std::function<std::optional<InstancePair>(const std::vector<Link>&)>;

/// Monotonicity::reversed, for a classifier that is not monotonic and has no mixed effect. Where no instance is
/// impossible, `findBreach` may be null.
std::optional<std::vector<int>> featuresToReverse(const std::vector<FeatureEffect>& effects,
                                                  const BreachFinder& findBreach);

} // namespace oddscope
