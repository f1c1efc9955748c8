#pragma once

#include "core/advice/same_decision.h"

namespace oddscope {

struct ProbableQuestion {
    Instance findings;        ///< whole or partial
    double confidence = 0.95; ///< above 0, and at most 1
    FeatureSet avoid;         ///< findings that the reason must do without
    DrawOptions draws;
};

/// Findings given which the whole instance gets the decision with the confidence at least, the other features being
/// drawn from the network. It is not a guarantee.
struct ProbableReason {
    int decision = impossible; ///< what the rule decides from all the findings
    /// Nothing where none was found. It is empty where the decision is that likely before anything is observed.
    std::optional<FeatureSet> features;
    /// It reaches the confidence with its margin taken off, on draws that did not choose the features.
    Probability probability;
    /// Every set of findings was weighed exactly: none is shorter or, without `features`, there is none. Otherwise the
    /// draws that show each finding to be needed leave a doubt as wide as their margin.
    bool exhaustive = false;
    std::uint64_t seed = 0; ///< of the draws, if there were any
    bool cutShort = false;  ///< a limit stopped the work, so there may be findings to spare, or a reason after all
};

/// A whole and possible instance always has one, unless findings are avoided or a limit is reached. Throws InputError
/// for a confidence out of range, and LimitError only if even the decision is not known by then.
ProbableReason probableReason(const Network& network, const Classifier& classifier, const ProbableQuestion& question,
                              const Control& control = Control::none());

} // namespace oddscope
