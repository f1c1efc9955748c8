#pragma once

#include "core/cases/table_bias.h"
#include "core/diagram/counting.h"
#include "core/explain/robustness.h"
#include "core/explain/verify/comparison.h"
#include "core/network/names.h"
#include "core/search/verify/verifier.h"

namespace oddscope::cli {

struct CheckedRule {
    IfThenRule rule;
    RuleFinding verdict;
};

struct CheckedBias {
    std::vector<int> protectedVariables;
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

/// What the text and the JSON both need at hand.
class FindingsOutput {
public:
    explicit FindingsOutput(const Project& project)
        : project_(project), features_(namesOf(project.network, project.classifier.features)),
          decisions_(decisionNames(project.network, project.classifier)) {}

protected:
    const Variable& variableOf(int feature) const { return project_.network[project_.classifier.features[feature]]; }

    const Project& project_;
    std::vector<std::string> features_;
    std::vector<std::string> decisions_;
};

void printFindings(const Project& project, const Verification& verification);
void printFindingsAsJson(const Project& project, const Verification& verification);

} // namespace oddscope::cli
