#pragma once

#include "core/base/count.h"
#include "core/explain/verify/probability.h"

namespace oddscope {

/// A diagram with what it was compiled from.
struct CompiledClassifier {
    const Network& network;
    const Classifier& classifier;
    const Diagram& diagram;
};

/// The instances that end in one way under the other classifier, and in another under the present one.
struct DecisionChange {
    int otherDecision = 0; ///< as the other classifier numbers them; either may be `impossible`
    int decision = 0;
    Count instances;
    Probability probability; ///< under the present network
    Instance example;        ///< of the present classifier
};

struct Comparison {
    std::vector<DecisionChange> changes; ///< the most instances first
    Count changed;
    Count total;
    Probability probability; ///< of any change, under the present network

    bool same() const { return changes.empty(); }
};

/// Variables and states are matched by name; renamed states and class variables pair up in their order. Throws
/// InputError unless the two classifiers have the same features, each with as many states.
Comparison compareClassifiers(const CompiledClassifier& present, const CompiledClassifier& other,
                              const Control& control = Control::none());

/// Compiles the other classifier first. Progress is that of the compile.
Comparison compareClassifiers(const CompiledClassifier& present, const Network& otherNetwork,
                              const Classifier& otherClassifier, const Control& control = Control::none());

/// The same roles and rule in another network, found by name: for a file that brings no classifier of its own.
/// Throws InputError where a name is missing.
Classifier transferClassifier(const Network& network, const Classifier& classifier, const Network& otherNetwork);

} // namespace oddscope
