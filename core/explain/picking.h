#pragma once

#include "core/base/control.h"
#include "core/base/random.h"
#include "core/explain/robustness.h"

#include <optional>

namespace oddscope {

/// Ways to pick an instance with a given decision. Each gives nothing when no instance has that decision.

struct Pick {
    Instance instance;  ///< always has the decision
    bool proven = true; ///< false when it is only the best that a limited effort gave
};

/// Each instance is as likely as any other.
std::optional<Pick> pickUniformly(const Diagram& diagram, int decision, Random& random);

/// Each instance is as likely as the network makes it. Where the decision is so rare that `tries` draws miss it, the
/// draw is steered towards it, which bends the distribution; the pick is then not proven.
std::optional<Pick> pickFromNetwork(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                    int decision, Random& random, const Control& control = Control::none(),
                                    int tries = 100'000);

/// The instance with the largest P(x). This is NP-hard, so after `seconds` the best so far is returned.
std::optional<Pick> pickMostProbable(const Network& network, const Classifier& classifier, const Diagram& diagram,
                                     int decision, const Control& control = Control::none(), double seconds = 3);

/// These are hard in general, and not proven where that would take more than `steps`.
std::optional<Pick> pickMostRobust(const Diagram& diagram, int decision, Random& random,
                                   const Control& control = Control::none(), std::size_t steps = usualRobustnessSteps);
std::optional<Pick> pickLeastRobust(const Diagram& diagram, int decision, Random& random,
                                    const Control& control = Control::none(), std::size_t steps = usualRobustnessSteps);

} // namespace oddscope
