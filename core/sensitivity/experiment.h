#pragma once

#include "core/base/control.h"
#include "core/base/random.h"
#include "core/network/classifier.h"

namespace oddscope {

/// The 2014 paper counts high values as if x0, p and q were independent, and then argues that their dependence does
/// not change its conclusion. This measures it on random classifiers.

struct ClassifierRecipe {
    int classVariables = 2;
    int classStates = 2;
    int features = 6;
    int featureStates = 2;
};

/// A classifier that meets the paper's conditions, and an instance drawn from it.
struct SampledClassifier {
    Network network;
    Classifier classifier;
    Evidence evidence;
};

/// The class variables are roots. A feature has a uniformly chosen non-empty set of them as parents and, half the
/// time, one earlier feature. Every row is uniform over all distributions.
SampledClassifier sampleClassifier(Random& random, const ClassifierRecipe& recipe);

struct ExperimentSettings {
    std::uint64_t seed = 1;
    int classifiers = 500; ///< for each number of class variables; at least 2
    int features = 6;
    double level = 1;
    bool randomTarget = false; ///< any joint class state, in place of the most probable one

    bool operator==(const ExperimentSettings&) const = default;
};

/// A mean over classifiers. The entries of one classifier depend on each other, so they are not samples of their own.
struct MeasuredShare {
    double mean = 0;
    double margin = 0; ///< half the width of its 95% confidence interval
};

/// The share of values above the level among the entries of closedEntries().
struct ExperimentResult {
    int classVariables = 1;
    MeasuredShare features;
    MeasuredShare priors;
};

/// For 1, 2, 3 and 4 class variables, all with two states.
std::vector<ExperimentResult> runExperiment(const ExperimentSettings& settings,
                                            const Control& control = Control::none());

} // namespace oddscope
