#pragma once

#include "core/base/random.h"
#include "core/network/classifier.h"

namespace oddscope::testing {

/// A network from a short string such as "C->A[3]->B; C->B", with seeded random tables. A variable has two states
/// unless a number follows its first mention; states are named s0, s1, …
Network sketchNetwork(std::string_view sketch, std::uint64_t seed = 1);

struct RandomRecipe {
    int variables = 8;
    int mostParents = 3;
    int mostStates = 3;
    double zeroShare = 0;     ///< the chance that a table entry is zero
    bool roundTables = false; ///< entries are small fractions, so that exact ties are common
};

/// Declared order is not topological.
Network randomNetwork(Random& random, const RandomRecipe& recipe = {});

/// Any variables as classes and features, under either rule.
Classifier randomClassifier(Random& random, const Network& network, int mostFeatures = 6, int mostClasses = 2);

struct RandomCase {
    Network network;
    Classifier classifier;
};

/// Small enough for brute force. Successive seeds cover many-valued variables, inner features, non-root classes,
/// several classes, zeros and exact ties.
RandomCase randomCase(std::uint64_t seed);

/// The families of the 2019 paper, with two-state variables, seeded tables and every leaf a feature.
RandomCase naiveFamily(int features, std::uint64_t seed = 1);
RandomCase ladderFamily(int features, std::uint64_t seed = 1);
RandomCase clusterFamily(int clusters, int featuresPerCluster, std::uint64_t seed = 1);

} // namespace oddscope::testing
