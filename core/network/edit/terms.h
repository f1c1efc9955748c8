#pragma once

#include "core/network/project.h"

namespace oddscope {

/// What the project says about a variable, or else the defaults.
FeatureTerms termsOf(const Project& project, int variable);
/// As the user has set it. Until then a protected feature is locked, and any other is free.
Freedom freedomOf(const Project& project, int variable);
/// By feature.
std::vector<double> testCosts(const Project& project);

/// Costs lie in this range, so that their sums and ratios keep their digits.
inline constexpr double lowestCost = 1e-6;
inline constexpr double highestCost = 1e9;
/// Throws InputError for a cost out of range.
void requireCost(const Variable& variable, double cost);

/// Replaces the terms of their variable. Throws InputError for a cost out of range.
void setTerms(Project& project, const FeatureTerms& terms);

/// From now on the text stands for this state, and no longer for another of its variable.
void setAlias(Project& project, const CellAlias& alias);

} // namespace oddscope
