#pragma once

#include "core/diagram/counting.h"
#include "core/explain/robustness.h"
#include "core/explain/verify/comparison.h"
#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/rules.h"
#include "core/network/names.h"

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
struct Verification {
    Outcomes outcomes;
    std::vector<FeatureEffect> effects;
    Monotonicity monotonicity;
    std::vector<Probability> probabilities;
    std::vector<CheckedRule> rules;
    std::optional<CheckedBias> bias;
    std::optional<RobustnessHistogram> robustness;
    std::optional<NamedComparison> comparison;
};

/// What the text and the JSON both need at hand.
class FindingsOutput {
public:
    FindingsOutput(const Project& project, const Diagram& diagram)
        : project_(project), diagram_(diagram), features_(namesOf(project.network, project.classifier.features)),
          decisions_(decisionNames(project.network, project.classifier)) {}

protected:
    const Project& project_;
    const Diagram& diagram_;
    std::vector<std::string> features_;
    std::vector<std::string> decisions_;
};

void printFindings(const Project& project, const Diagram& diagram, const Verification& verification);
void printFindingsAsJson(const Project& project, const Diagram& diagram, const Verification& verification);

} // namespace oddscope::cli
