#pragma once

#include "core/explain/set_family.h"

#include <span>

namespace oddscope {

/// The baseline of each feature when `decision` is explained: its first state, or its last under the threshold rule
/// when the decision is or includes the class's first state. `chosen` overrides these; its first entry for a variable
/// counts.
Instance baselinesFor(const Network& network, const Classifier& classifier, int decision,
                      std::span<const Observation> chosen = {});

/// The MC explanations of a whole and possible instance: the smallest sets of its features that keep its decision
/// when all others are set to their baselines. Linear in the size of the diagram.
SetFamily minimumCardinalityExplanations(const Diagram& diagram, const Instance& instance, const Instance& baselines,
                                         const Control& control = Control::none());

/// `others`, with the states of `instance` for the features in `kept`.
Instance keeping(const Instance& instance, const FeatureSet& kept, Instance others);

} // namespace oddscope
