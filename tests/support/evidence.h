#pragma once

#include "core/base/random.h"
#include "core/network/network.h"

namespace oddscope::testing {

/// Observes each variable with the given chance, in any state: the evidence may be impossible.
inline Evidence randomEvidence(Random& random, const Network& network, double chance) {
    Evidence evidence;
    for (const Variable& variable : network.variables) {
        evidence.push_back(random.chance(chance) ? random.below(variable.stateCount()) : unobserved);
    }
    return evidence;
}

} // namespace oddscope::testing
