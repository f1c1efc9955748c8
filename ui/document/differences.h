#pragma once

#include "core/network/project.h"
#include "ui/document/change.h"

namespace oddscope::ui {

Changes differences(const Project& before, const Project& after);

/// Whether the two decide every instance alike for certain, because only names, positions or saved things differ.
bool decideAlike(const Project& a, const Project& b);
/// Whether variables, states, features and decisions have the same numbers in both.
bool sameIndices(const Project& a, const Project& b);

/// For each variable of `before` its index in `after`, or -1. They are matched by name, or else as renamed in place.
std::vector<int> matchVariables(const Network& before, const Network& after);
/// Evidence on `before` as evidence on `after`.
Evidence carryOver(const Evidence& evidence, const Network& before, const Network& after);
/// The same, given the result of matchVariables().
Evidence carryOver(const Evidence& evidence, const Network& before, const Network& after,
                   const std::vector<int>& matches);

} // namespace oddscope::ui
