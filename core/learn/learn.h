#pragma once

#include "core/base/control.h"
#include "core/learn/candidates.h"
#include "core/network/project.h"

namespace oddscope {

struct ScoredRecipe {
    Recipe recipe;
    double accuracy = 0; ///< by cross-validation; the best of many is flattered by having been picked
};

struct ScoredFeatureCount {
    std::size_t features = 0;
    double accuracy = 0;
};

struct Learned {
    Project project;                 ///< with its classifier, intervals and baselines, and with no positions
    std::vector<ColumnPlan> columns; ///< one for each of the table's
    int cases = 0;                   ///< the rows that have their classes
    int folds = 0;                   ///< fewer than were asked for only if the cases are
    /// Of the joint class, by stratified cross-validation of the whole procedure: each fold makes its own choices.
    double accuracy = 0;
    double baseline = 0;        ///< the share of the commonest class
    std::vector<Message> notes; ///< what the user should know about the result
    Recipe recipe;
    std::vector<ScoredRecipe> candidates;    ///< the best first; none where there was no choice
    std::vector<ScoredFeatureCount> curve;   ///< by rising count, where features are chosen by what they add
    std::optional<double> untrimmedAccuracy; ///< where features were spared for the compile's sake
};

/// Throws InputError if the table has nothing to learn from. The result does not depend on the number of cores.
Learned learn(const Dataset& data, const LearnOptions& options, const Control& control = Control::none());

} // namespace oddscope
