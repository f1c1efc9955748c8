#pragma once

#include "core/base/control.h"
#include "core/explain/partial.h"

namespace oddscope {

/// For each feature and each of its states, whether an instance may have it.
using Box = std::vector<std::vector<bool>>;

/// The box of all instances.
Box fullBox(const Diagram& diagram);

/// `diagram` with every instance outside the box made impossible.
Diagram confine(const Diagram& diagram, const Box& box, const Control& control);

/// An instance whose decision is wanted, if there is one.
std::optional<Instance> findInstance(const Diagram& diagram, const DecisionFilter& wanted);

/// The features that have a node, top first.
std::vector<int> testedFeatures(const Diagram& diagram);
/// The same, as variables.
std::vector<int> testedVariables(const Classifier& classifier, const Diagram& diagram);

} // namespace oddscope
