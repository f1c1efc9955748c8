#pragma once

#include "core/base/control.h"
#include "core/base/count.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// Numbers of instances by how they end.
struct Outcomes {
    std::vector<Count> decisions;
    Count impossible;

    Count total() const;
    bool operator==(const Outcomes&) const = default;
};

/// Over all instances.
Outcomes countOutcomes(const Diagram& diagram, const Control& control = Control::none());
/// Over the completions of an instance that may leave features unobserved.
Outcomes countOutcomes(const Diagram& diagram, const Instance& partial, const Control& control = Control::none());

/// The number of decision nodes when every path tests every feature, as Table 1 of the 2019 paper counts.
std::uint64_t layeredNodeCount(const Diagram& diagram);

} // namespace oddscope
