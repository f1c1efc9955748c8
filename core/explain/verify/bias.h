#pragma once

#include "core/explain/verify/pair_search.h"

namespace oddscope {

/// Two instances that differ only in protected features and get different decisions, if the classifier is biased.
std::optional<InstancePair> findBias(const Diagram& diagram, const std::vector<int>& protectedFeatures,
                                     const Control& control = Control::none());

/// The same for the decision on one whole instance, which is then the first of the pair. An impossible instance has
/// no decision, and so no bias.
std::optional<InstancePair> findBiasOfDecision(const Diagram& diagram, const std::vector<int>& protectedFeatures,
                                               const Instance& instance);

} // namespace oddscope
