#pragma once

#include "tests/core/search/search_cases.h"

namespace oddscope::testing {

/// A classifier with the probability of every instance worked out by brute force, and the definitions of advice spelled
/// out on that table.
class WeighedCase : public SolvedCase {
public:
    explicit WeighedCase(RandomCase source);

    /// By decision: the probability of its class states together with the findings.
    std::vector<long double> scores(const Instance& findings) const;
    long double probability(const Instance& findings) const;
    int decisionFrom(const Instance& findings) const;
    /// The probability, given the findings, that the whole instance gets the decision.
    double staying(const Instance& findings, int decision) const;
    /// Whether every possible instance in the box gets the decision.
    bool guarantees(const std::vector<std::vector<bool>>& box, int decision) const;
    /// A possible instance, less a share of its findings.
    Instance possibleFindings(Random& random, double unobservedShare) const;

private:
    std::vector<std::vector<long double>> scores_; ///< by instance and decision
};

/// Of anyCase(). It is solved once for all tests, since that takes most of their time.
const WeighedCase& weighedCase(std::uint64_t seed);

/// `findings` with only these features observed.
Instance onlyOn(const Instance& findings, const FeatureSet& features);
/// Every set of the observed features.
std::vector<FeatureSet> setsOfFindings(const Instance& findings);

} // namespace oddscope::testing
