#pragma once

#include "core/learn/columns.h"
#include "core/learn/estimate.h"
#include "core/network/project.h"

#include <cstdint>

namespace oddscope {

struct LearnOptions {
    ColumnChoices columns;
    Model model = Model::Naive;
    double smoothing = 1;
    int folds = 10;
    std::uint64_t seed = 1; ///< of the folds
};

struct Learned {
    Project project;                 ///< with its classifier and intervals, and with no positions
    std::vector<ColumnPlan> columns; ///< one for each of the table's
    int cases = 0;                   ///< the rows that have a class
    int folds = 0;                   ///< fewer than were asked for only if the cases are
    double accuracy = 0;             ///< on cases held out, by stratified cross-validation
    double baseline = 0;             ///< the share of the commonest class
    std::vector<Message> notes;      ///< what the user should know about the result
};

/// Where all the columns would not compile in about a second, only the most informative become features.
/// Throws InputError if the table has nothing to learn from.
Learned learn(const Dataset& data, const LearnOptions& options, const Control& control = Control::none());

} // namespace oddscope
