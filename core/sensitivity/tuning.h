#pragma once

#include "core/inference/inference.h"
#include "core/sensitivity/analysis.h"

namespace oddscope {

/// Where a moving entry first reaches a goal.
struct Crossing {
    double limit = 0;          ///< the exact boundary
    double x = 0;              ///< a number of few digits, at or just past the boundary, that does reach the goal
    int decision = impossible; ///< the decision at x, when the goal is to change it
    double logOdds = 0;        ///< of the boundary; precise where `limit` rounds to 1
};

/// How far an entry may move before the decision changes. A side is empty where it holds all the way to 0 or 1.
struct AdmissibleDeviation {
    std::optional<Crossing> down;
    std::optional<Crossing> up;
};

struct DecisionAnalysis {
    Classification classification;
    /// By variable, and then in the order of its table; none for a table that cannot matter.
    std::vector<std::vector<AdmissibleDeviation>> deviations;

    AdmissibleDeviation deviationOf(const Network& network, const TableEntry& entry) const;
};

/// The admissible deviation of every entry, from at most two backward passes per decision. Throws InputError if the
/// evidence is impossible.
DecisionAnalysis analyseDecision(const Network& network, const Classifier& classifier, const Evidence& evidence,
                                 const Control& control = Control::none());

/// A bound on a posterior.
struct Goal {
    double level = 0.5;
    bool atLeast = true; ///< otherwise at most
    bool strict = false; ///< a tie with the level is not enough

    bool metBy(double posterior) const;
};

/// A change of one entry that reaches a goal.
struct Tuning {
    TableEntry entry;
    double x0 = 0;
    Crossing crossing;
    double logOddsChange = 0; ///< from x0 to the boundary, without sign; infinite to or from 0 or 1
};

/// Both list the smallest change in log-odds first, and a row of two states only once. There is nothing to list for a
/// goal that is already met.
std::vector<Tuning> tunePosterior(const Network& network, const SensitivityAnalysis& analysis, const Goal& goal);
std::vector<Tuning> tuneDecision(const Network& network, const DecisionAnalysis& analysis);

} // namespace oddscope
