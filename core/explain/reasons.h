#pragma once

#include "core/diagram/diagram.h"
#include "core/explain/set_family.h"

namespace oddscope {

/// The reasons for a decision, from a diagram. In each, `instance` must guarantee `decision`.

/// The shortest contrastive reasons. Nothing in the rare case that they take far more than a pass over the diagram.
std::optional<SetFamily> shortestContrastiveReasons(const Diagram& diagram, const Instance& instance, int decision,
                                                    const Control& control = Control::none());

/// Each is missing if a limit of steps, time or memory came first.
struct AllReasons {
    std::optional<SetFamily> contrastive;
    std::optional<SetFamily> sufficient;
};

/// Throws Cancelled.
AllReasons allReasons(const Diagram& diagram, const Instance& instance, int decision, std::size_t steps,
                      const Control& control = Control::none());

} // namespace oddscope
