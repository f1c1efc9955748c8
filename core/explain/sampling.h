#pragma once

#include "core/base/random.h"
#include "core/diagram/diagram.h"

#include <vector>

namespace oddscope {

/// Draws the instances of one decision, each as likely as any other.
class UniformSampler {
public:
    /// `diagram` must outlive the sampler.
    UniformSampler(const Diagram& diagram, int decision);

    /// The share of the instances through `node` that have the decision.
    double share(Node node) const;
    /// Whether some path from `node` ends in the decision.
    bool reaches(Node node) const;
    /// Whether no instance has the decision, so that none can be drawn.
    bool empty() const { return !reaches(diagram_.root()); }
    Instance draw(Random& random) const;

private:
    const Diagram& diagram_;
    /// By node, the share of its instances that have the decision: as a logarithm, since one instance of a thousand
    /// features is too small a share for a double.
    std::vector<double> logShares_;
};

/// Draws instances with the probability that the network gives them.
class NetworkSampler {
public:
    /// Both must outlive the sampler.
    NetworkSampler(const Network& network, const Classifier& classifier);

    Instance draw(Random& random);

private:
    const Network& network_;
    const Classifier& classifier_;
    std::vector<int> order_; ///< the features and their ancestors, parents first
    Evidence states_;
};

} // namespace oddscope
