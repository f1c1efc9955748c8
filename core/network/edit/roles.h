#pragma once

#include "core/network/project.h"

namespace oddscope {

enum class VariableRole { Hidden, Feature, Class };

/// The role of each variable.
std::vector<VariableRole> rolesOf(const Network& network, const Classifier& classifier);

/// Replaces the classifier. The feature order and the protected features lose what is no longer a feature, and new
/// features go to the end of the order. Baselines, instances and rules stay, for when a role comes back.
void setClassifier(Project& project, Classifier classifier);

/// A new class joins those that there are. When the classes change, the rule becomes the default for them, with
/// yes as the positive state.
void setRole(Project& project, std::span<const int> variables, VariableRole role);

} // namespace oddscope
