#pragma once

#include "core/base/random.h"
#include "core/reasoner/reasoner.h"

namespace oddscope {

/// Random instances for any Reasoner. With a diagram, core/explain/picking.h does more, and does it exactly.

enum class Spread {
    Uniform, ///< each instance is as likely as any other
    Network  ///< each is as likely as the network makes it
};

struct DrawnInstance : Lookup {
    bool steered = false; ///< the draws all missed, so one was moved to the decision, which bends the distribution
};

/// A possible instance with a wanted decision.
DrawnInstance drawInstance(Reasoner& reasoner, const DecisionFilter& wanted, Spread spread, Random& random,
                           const Control& control = Control::none(), int tries = 2000);

/// Fills in the unobserved features so that the instance is possible, with states drawn from the network where it can.
Lookup drawCompletion(Reasoner& reasoner, const Instance& partial, Random& random,
                      const Control& control = Control::none());

} // namespace oddscope
