#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

struct Probability {
    double value = 0;
    int samples = 0; ///< 0 when the value is exact

    /// How far the true value may lie from `value`, with 95% confidence (Wilson's interval); 0 when it is exact.
    double margin() const;
};

struct ProbabilityOptions {
    double exactOperations = 4e8; ///< what an exact sum may cost
    int samples = 200000;         ///< drawn from the network, with a fixed seed, where it would cost more
};

/// For each decision of `diagram`, the sum of P(x) over its instances. It may be any diagram over the classifier's
/// features.
std::vector<Probability> decisionProbabilities(const Network& network, const Classifier& classifier,
                                               const Diagram& diagram, const ProbabilityOptions& options = {},
                                               const Control& control = Control::none());

} // namespace oddscope
