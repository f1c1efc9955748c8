#pragma once

#include "app/cli/naming.h"
#include "core/cases/table_bias.h"
#include "core/diagram/counting.h"
#include "core/explain/robustness.h"
#include "core/explain/verify/comparison.h"
#include "core/search/verify/verifier.h"

namespace oddscope::cli {

struct CheckedRule {
    IfThenRule rule;
    RuleFinding verdict;
};

struct CheckedBias {
    std::vector<int> protectedVariables; ///< as the user named them
    FeatureSet protectedFeatures;
    PairLookup ofClassifier;
    std::optional<Instance> given;
    PairLookup ofDecision; ///< on the given instance
    std::optional<TableBias> ofTable;
};

struct NamedComparison {
    std::vector<std::string> otherDecisions;
    Comparison result;
};

/// All that `verify` found out.
struct Verification {
    std::optional<Outcomes> outcomes; ///< only from a diagram
    std::vector<EffectFinding> effects;
    MonotonicityFinding monotonicity;
    std::vector<Probability> probabilities;
    std::vector<CheckedRule> rules;
    std::optional<CheckedBias> bias;
    std::optional<RobustnessHistogram> robustness;
    std::optional<NamedComparison> comparison;
};

void printFindings(const Project& project, const Verification& verification);
void printFindingsAsJson(const Project& project, const Verification& verification);

} // namespace oddscope::cli
