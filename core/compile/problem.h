#pragma once

#include "core/compile/contraction/tree.h"
#include "core/diagram/diagram.h"

namespace oddscope::compiler {

using namespace contraction;

/// The structure of a classifier's scores, less all that cannot change a possible instance's decision: a product of
/// factors, to be summed over the hidden variables. It holds no numbers, so plans made for it outlive a changed table.
struct Problem {
    struct Factor {
        Axes axes;
        int feature = -1;        ///< the index into `features` of the one whose table it holds, or -1
        std::vector<int> tables; ///< the variables whose tables it is the product of

        bool operator==(const Factor&) const = default;
    };

    /// By variable, with one spare axis at the end that stands for "the state observed".
    Extents extents;
    Axes classes;
    Axes features; ///< the variables of the features that matter; each has one factor
    std::vector<Factor> factors;
    /// With two decisions the class states are weighted and summed, and the sign decides. Otherwise each joint
    /// class state keeps a score of its own.
    bool bySign = true;

    int featureCount() const { return static_cast<int>(features.size()); }
    /// The number of scores per instance.
    std::size_t scoreCount() const { return bySign ? 1 : entryCount(classes, extents); }
    /// Of a diagram over `features`.
    DiagramShape shape(std::vector<int> order) const;

    bool operator==(const Problem&) const = default;
};

/// A focus stands in for each feature that it holds by a variable of one state, whose table is that state's likelihood
/// and so does not sum to 1. Such a variable is observed like a feature, but has no level in the diagram.
bool isHeld(const Variable& variable);
/// The features and the held variables.
std::vector<int> observedVariables(const Network& network, const Classifier& classifier);

Problem makeProblem(const Network& network, const Classifier& classifier);

/// The numbers of a Problem.
template <typename Number>
struct Numbers {
    std::vector<Tensor<Number>> factors;
    Tensor<Number> classWeights; ///< all 1 unless the sign decides
    int nonNegativeDecision = 0; ///< where the sign decides
};

template <typename Number>
Numbers<Number> makeNumbers(const Network& network, const Classifier& classifier, const Problem& problem,
                            const Control& control);

} // namespace oddscope::compiler
