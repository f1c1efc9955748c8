#pragma once

#include "core/base/control.h"
#include "core/inference/scaled.h"
#include "core/network/classifier.h"

namespace oddscope::advice {

/// For each table of the network, in the units of PreparedQuery::cost().
inline constexpr double costOfPlanningATable = 1000;

/// Sets of joint class states.
using ClassGroups = std::span<const std::vector<std::size_t>>;

/// For one unobserved feature, by state and then by group: P(group, findings, feature in that state).
using ResultScores = std::vector<std::vector<Scaled>>;

/// For each of `features`, which the findings leave unobserved. It takes a backward pass for each group, unless the
/// network is so wide with all the features in it that a query for each is cheaper.
std::vector<ResultScores> scoresByResult(const Network& network, const Classifier& classifier, const Instance& findings,
                                         std::span<const int> features, ClassGroups groups, const Control& control);

} // namespace oddscope::advice
