#pragma once

#include "core/inference/inference.h"

namespace oddscope {

/// How much one finding speaks for the decision.
struct FindingWeight {
    int feature = 0;
    /// The natural log-odds of the decision, less the same without this finding; nothing where either is infinite.
    std::optional<double> weight;
    /// For sorting and drawing: the weight where there is one. Otherwise it is infinite if this finding alone makes
    /// the decision's class certain (or, with a minus, rules it out), and 0 if the other findings already do.
    double pull = 0;
    double posteriorWithout = 0; ///< of the decision, once this finding is withdrawn
};

struct Weights {
    Classification classification;       ///< what the rule decides from the findings
    std::vector<FindingWeight> findings; ///< the strongest first, whether for or against; none if they are impossible

    /// FindingWeight::pull by feature, with 0 for those that are unobserved.
    std::vector<double> pulls(std::size_t featureCount) const;
};

/// The exact weight of every finding of a whole or partial instance, usually from three passes of inference.
/// Weights add up only in naive Bayes with two classes.
Weights weighFindings(const Network& network, const Classifier& classifier, const Instance& findings,
                      const Control& control = Control::none());

} // namespace oddscope
