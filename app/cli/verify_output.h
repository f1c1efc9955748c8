#pragma once

#include "core/explain/robustness.h"
#include "core/explain/verify/comparison.h"
#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/rules.h"

namespace oddscope::cli {

struct CheckedRule {
    IfThenRule rule;
    RuleVerdict verdict;
};

struct CheckedBias {
    std::vector<int> protectedVariables;
    std::optional<InstancePair> ofClassifier;
    std::optional<Instance> given;
    std::optional<InstancePair> ofDecision; ///< on the given instance
};

struct NamedComparison {
    std::vector<std::string> otherDecisions;
    Comparison result;
};

/// All that `verify` found out.
struct Findings {
    std::vector<FeatureEffect> effects;
    Monotonicity monotonicity;
    std::vector<Probability> probabilities;
    std::vector<CheckedRule> rules;
    std::optional<CheckedBias> bias;
    std::optional<RobustnessHistogram> robustness;
    std::optional<NamedComparison> comparison;
};

void printFindings(const Project& project, const Diagram& diagram, const Findings& findings);
void printFindingsAsJson(const Project& project, const Diagram& diagram, const Findings& findings);

} // namespace oddscope::cli
