#pragma once

#include "core/base/random.h"
#include "core/explain/set_family.h"

#include <optional>
#include <set>
#include <vector>

namespace oddscope::testing {

/// A decision function as a plain table, with each definition of an explanation spelled out by enumeration.
class DecisionTable {
public:
    using Sets = std::set<FeatureSet>;

    /// Successive seeds cover many-valued features, several classes, impossible instances and any feature order.
    explicit DecisionTable(std::uint64_t seed);
    /// With a decision for each of allInstances().
    DecisionTable(DiagramShape shape, std::vector<int> decisions);

    const Diagram& diagram() const { return diagram_; }
    const std::vector<Instance>& instances() const { return instances_; }
    int decision(const Instance& whole) const;
    Instance randomInstance(Random& random, double unobservedShare = 0) const;

    /// The decisions of the possible completions.
    std::set<int> reachable(const Instance& partial) const;
    Sets sufficientReasons(const Instance& instance) const;
    Sets contrastiveReasons(const Instance& instance) const;
    Sets minimumCardinality(const Instance& instance, const Instance& baselines) const;
    /// The Hamming distance to the nearest possible instance with another decision.
    std::optional<int> robustness(const Instance& whole) const;

private:
    DiagramShape shape_;
    std::vector<Instance> instances_;
    std::vector<int> decisions_;
    Diagram diagram_;
};

/// The subset-minimal sets of `featureCount` features among those that `accepts`.
DecisionTable::Sets minimalSets(int featureCount, const std::function<bool(const FeatureSet&)>& accepts);
DecisionTable::Sets shortestOf(DecisionTable::Sets sets);

/// Positive when at least `needed` of its two-state features are in their second state.
Diagram votingDiagram(int features, int needed);

} // namespace oddscope::testing
