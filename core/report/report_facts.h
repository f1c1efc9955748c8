#pragma once

#include "core/advice/next_tests.h"
#include "core/advice/probable_reason.h"
#include "core/advice/recourse.h"
#include "core/advice/weights.h"
#include "core/advice/widened_reason.h"
#include "core/base/error.h"
#include "core/cases/table_bias.h"
#include "core/search/verify/verifier.h"
#include "core/sensitivity/analysis.h"

#include <set>

namespace oddscope {

/// What may follow the first page, in this order.
enum class ReportSection { Findings, Explanations, Properties, Sensitivity, Diagram, Network, Tables };

struct ReportQuestion {
    Instance instance;
    std::set<ReportSection> sections;
    double confidence = 0.95;             ///< of the probable reason
    Target target;                        ///< of the sensitivity analysis; empty for the default
    std::shared_ptr<const Answer> answer; ///< about `instance`, if the caller has it already
    /// Reads the table that the classifier is judged on; empty where there is none.
    std::function<ClassifiedTable(const Control&)> readCases;
};

/// All that a report says about a classifier and one instance, before it is put into words.
struct ReportFacts {
    /// A part that could not be worked out says why, and the others go on. One that does not apply has neither.
    template <typename Value>
    struct Part {
        std::optional<Value> value;
        Message problem;
    };

    /// What the unobserved features may still do.
    struct Outlook {
        SameDecision same;
        std::vector<NextTest> tests; ///< the best first
    };

    struct Explanations {
        struct Change {
            FeatureSet reason;
            DecidedInstance result;
        };

        /// The first few of each kind.
        std::vector<FeatureSet> sufficient;
        std::vector<FeatureSet> minimumCardinality;
        std::vector<Change> changes;
    };

    struct CheckedRule {
        IfThenRule rule;
        Part<RuleFinding> verdict;
    };

    struct Properties {
        std::vector<Probability> probabilities; ///< by decision
        std::vector<EffectFinding> effects;
        MonotonicityFinding monotonicity;
        PairLookup bias;
        std::vector<CheckedRule> rules;
    };

    struct Sensitivity {
        Target target;
        double posterior = 0;
        std::optional<int> decision;           ///< the one that the target is, if any
        std::vector<EntrySensitivity> entries; ///< those that move the posterior most
    };

    // The first page. An impossible instance has only the first three.
    Part<Tally> accuracy;
    Part<Weights> weights;
    Part<Answer> answer;
    Part<ProbableReason> probable;
    Part<WidenedReason> guarantee; ///< where the answer has reasons
    Part<Recourse> recourse;       ///< of a whole instance
    Part<Outlook> outlook;         ///< of a partial one
    Part<CaseBias> bias;           ///< where a feature is protected

    // The sections that were asked for
    Part<Explanations> explanations;
    Part<Properties> properties;
    Part<TableBias> tableBias;
    Part<Sensitivity> sensitivity;
};

/// What `work` returns, or the Error that it throws. Only Cancelled gets through.
template <typename Work>
ReportFacts::Part<std::invoke_result_t<Work>> attemptPart(const Work& work) {
    try {
        return {work()};
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return {std::nullopt, error.cause()};
    }
}

/// Reads `diagram` where there is one, and searches where it is null. The project's classifier must be valid. Throws
/// only Cancelled.
ReportFacts gatherReportFacts(const Project& project, const Diagram* diagram, const ReportQuestion& question,
                              const Control& control);

} // namespace oddscope
