#pragma once

#include "core/explain/set_family.h"
#include "core/network/classifier.h"

namespace oddscope {

/// From instances to sets of their features, and back.

FeatureSet observedFeatures(const Instance& instance);
FeatureSet unobservedFeatures(const Instance& instance);
/// The features that `instance` observes, and in which `other` is not the same.
FeatureSet changedFeatures(const Instance& instance, const Instance& other);

/// `instance` with all other features unobserved.
Instance keepingOnly(const Instance& instance, const FeatureSet& kept);
/// `instance` with these features unobserved.
Instance withdrawing(Instance instance, const FeatureSet& withdrawn);

/// Whether `other` has every state that `partial` observes.
bool agreesWith(const Instance& partial, const Instance& other);

} // namespace oddscope
