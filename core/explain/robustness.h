#pragma once

#include "core/base/control.h"
#include "core/base/count.h"
#include "core/base/random.h"
#include "core/diagram/diagram.h"

#include <optional>
#include <vector>

namespace oddscope {

/// A few seconds and a few hundred megabytes.
inline constexpr std::size_t usualRobustnessSteps = 6'000'000;

/// A diagram whose "decisions" are the robustness of the instances that have `decision`. It gives 0 where there is no
/// robustness, and `impossible` for every other instance. It can be exponentially larger than `diagram`, and throws
/// LimitError after `steps`.
Diagram robustnessDiagram(const Diagram& diagram, int decision, const Control& control = Control::none(),
                          std::size_t steps = usualRobustnessSteps);

struct RobustnessHistogram {
    /// Numbers of possible instances, by decision and then by robustness. All rows have the same length. Robustness 0
    /// stands for none, which only a constant decision has.
    std::vector<std::vector<Count>> counts;
    /// 0 when the counts are exact. Otherwise they are scaled up from this many uniform draws per decision.
    int samples = 0;
};

/// Exact where that takes at most `steps`, and else sampled with a fixed seed.
RobustnessHistogram robustnessHistogram(const Diagram& diagram, const Control& control = Control::none(),
                                        std::size_t steps = usualRobustnessSteps);

/// A random instance with this decision and robustness. There is one for every count of the histogram that is not zero.
std::optional<Instance> instanceWithRobustness(const Diagram& diagram, int decision, int robustness, Random& random,
                                               const Control& control = Control::none(),
                                               std::size_t steps = usualRobustnessSteps);

} // namespace oddscope
