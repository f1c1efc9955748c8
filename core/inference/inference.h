#pragma once

#include "core/base/control.h"
#include "core/network/classifier.h"

namespace oddscope {

/// Exact inference. Nothing here underflows: evidence is impossible only if its probability is exactly zero.
/// Every function throws LimitError, before it allocates, when the network is too wide for the memory limit.

struct JointPosterior {
    /// One per joint state of the targets, the first slowest; all zero when the evidence is impossible.
    std::vector<double> probabilities;
    double logEvidence = 0; ///< the natural logarithm of P(evidence); minus infinity when it is impossible
};

/// Targets may be observed, and there may be none.
JointPosterior jointPosterior(const Network& network, std::span<const int> targets, const Evidence& evidence,
                              const Control& control = Control::none());

/// The posterior of each target, usually from one pair of passes; nothing when the evidence is impossible.
std::optional<std::vector<std::vector<double>>> posteriors(const Network& network, std::span<const int> targets,
                                                           const Evidence& evidence,
                                                           const Control& control = Control::none());

struct Classification {
    int decision = impossible;
    std::vector<double> posteriors; ///< one per decision; all zero when the evidence is impossible
};

/// Applies the classifier's rule to the posterior given any evidence, whole or partial.
Classification classify(const Network& network, const Classifier& classifier, const Evidence& evidence,
                        const Control& control = Control::none());

} // namespace oddscope
