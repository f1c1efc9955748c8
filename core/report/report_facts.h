#pragma once

#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/probability.h"
#include "core/explain/verify/rules.h"
#include "core/reasoner/reasoner.h"
#include "core/sensitivity/analysis.h"

namespace oddscope {

/// All that a report says about a classifier and one instance, before it is put into words.
struct ReportFacts {
    /// A part that could not be worked out says why, and the others go on.
    template <typename Value>
    struct Part {
        std::optional<Value> value;
        Message problem;
    };

    struct Explanations {
        struct Change {
            FeatureSet reason;
            DecidedInstance result;
        };

        Answer answer;
        /// The first few of each kind.
        std::vector<FeatureSet> sufficient;
        std::vector<FeatureSet> minimumCardinality;
        std::vector<Change> changes;
    };

    struct CheckedRule {
        IfThenRule rule;
        Part<RuleVerdict> verdict;
        int counterexampleDecision = 0;
    };

    struct Properties {
        std::vector<FeatureEffect> effects;
        Monotonicity monotonicity;
        FeatureSet protectedFeatures;
        std::optional<InstancePair> bias;
        std::vector<CheckedRule> rules;
    };

    struct Sensitivity {
        Target target;
        double posterior = 0;
        std::optional<int> decision;           ///< the one that the target is, if any
        std::vector<EntrySensitivity> entries; ///< those that move the posterior most
    };

    Part<std::vector<Probability>> probabilities; ///< by decision
    Part<Explanations> explanations;
    Part<Properties> properties;
    Part<Sensitivity> sensitivity; ///< left out, with no problem, for an impossible instance
};

/// `diagram` is that of the project's classifier. An empty `target` is the default one. Throws only Cancelled.
ReportFacts gatherReportFacts(const Project& project, const Diagram& diagram, const Instance& instance,
                              const Target& target, const Control& control);

} // namespace oddscope
