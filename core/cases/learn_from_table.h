#pragma once

#include "core/base/control.h"
#include "core/base/error.h"
#include "core/network/project.h"

namespace oddscope {

struct LearningRequest {
    std::string classColumn;    ///< empty for the column that looks most like a class
    bool treeAugmented = false; ///< TAN in place of naive Bayes
    double smoothing = 1;       ///< added to every count
    int intervals = 4;          ///< into which a column of numbers is cut
    std::string encoding;       ///< as in ReadOptions
    bool allFeatures = false;   ///< in place of only as many as compile in about a second
    bool automatic = false;     ///< chooses the model, smoothing and cuts by cross-validation, whatever is set above
};

struct LearnedClassifier {
    Project project;
    double accuracy = 0;           ///< by cross-validation
    std::vector<Warning> warnings; ///< about the table and about the result
};

/// Learns a classifier from the table of cases in a file, as `oddscope-cli learn` does. Throws InputError.
LearnedClassifier learnFromTable(const std::string& path, const LearningRequest& request = {},
                                 const Control& control = Control::none());

} // namespace oddscope
