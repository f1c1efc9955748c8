#pragma once

#include "core/explain/explainer.h"

namespace oddscope {

struct Reasons {
    SetFamily sets;
    bool complete = false;       ///< whether `sets` holds every reason of its kind
    bool provenShortest = false; ///< whether no reason is shorter than the first of `sets`
};

/// In how many of an instance's sufficient reasons a feature occurs.
enum class Role { Every, Some, None, Unknown };

/// The reasons for a decision. All but the verdict is empty unless verdict.hasReasons().
struct Explanation {
    Verdict verdict;
    Reasons sufficient;
    Reasons contrastive;
    std::vector<Role> roles; ///< by feature

    bool complete() const { return sufficient.complete && contrastive.complete; }
};

/// What comes at once: the verdict with its one sufficient reason, and the shortest contrastive reasons.
Explanation explainQuickly(const Diagram& diagram, const Instance& instance, const Control& control = Control::none());

/// A few seconds and a few hundred megabytes.
inline constexpr std::size_t usualReasonSteps = 16'000'000;

/// Extends the answer of explainQuickly() to every reason. At a limit of `steps`, time or memory it returns what it
/// has, marked as not complete. Throws Cancelled.
Explanation explainFully(const Diagram& diagram, const Instance& instance, Explanation quick,
                         const Control& control = Control::none(), std::size_t steps = usualReasonSteps);

/// A possible instance with another decision that differs from `instance` on a contrastive reason alone. It also gives
/// states to the unobserved features.
Instance contrastingInstance(const Diagram& diagram, const Instance& instance, const FeatureSet& contrastiveReason);

} // namespace oddscope
