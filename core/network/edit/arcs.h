#pragma once

#include "core/network/project.h"

namespace oddscope {

struct Arc {
    int parent = 0;
    int child = 0;

    bool operator==(const Arc&) const = default;
};

bool hasArc(const Network& network, Arc arc);

/// The variables of a shortest cycle that the arc would close, from its child to its parent; empty if there is none.
std::vector<int> cycleClosedBy(const Network& network, Arc arc);

/// Makes the parent the child's last, with a copy of each row for each of its states. If that would close a cycle,
/// changes nothing and returns the cycle. Throws InputError if the table would be too large.
[[nodiscard]] std::vector<int> addArc(Project& project, Arc arc);

/// The rows that differ only in that parent become their mean.
void removeArc(Project& project, Arc arc);

} // namespace oddscope
