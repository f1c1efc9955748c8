#pragma once

#include "core/base/message.h"
#include "core/network/project.h"
#include "core/reasoner/reasoner.h"

namespace oddscope {

/// "The feature is in one of these states."
struct WideCondition {
    int feature = 0;
    std::vector<int> states; ///< rising; an unbroken range for a feature that was cut from numbers

    bool operator==(const WideCondition&) const = default;
};

/// Every possible instance that meets the conditions gets the decision. That is proven wherever the work stopped.
struct WidenedReason {
    std::vector<WideCondition> conditions; ///< one for each feature of the reason, in its order
    bool provenWidest = false;             ///< no single state can be added
    bool cutShort = false;                 ///< a limit stopped the work
};

/// Widens `reason`, a sufficient reason of the answer's instance, with at most one Reasoner::find() for each state.
/// `intervals` are the project's.
WidenedReason widenReason(Reasoner& reasoner, const Answer& answer, const FeatureSet& reason,
                          std::span<const Intervals> intervals, const Control& control = Control::none());

/// Such as "duration is 17 or more", "purpose is car or radio" or "job is not skilled". `name` is what to call the
/// variable, and `states` rise. A single state is worded too.
Message describeCondition(const Network& network, std::span<const Intervals> intervals, int variable,
                          const std::string& name, std::span<const int> states);

} // namespace oddscope
