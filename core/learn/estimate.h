#pragma once

#include "core/base/control.h"
#include "core/network/network.h"

namespace oddscope {

enum class Model {
    Naive, ///< the class is the only parent of each feature
    Tan    ///< tree-augmented naive Bayes: all features but one have another feature as a second parent
};

/// Cases with their values as states. Each count below takes the rows that have all the variables in it.
struct Sample {
    Network network; ///< names and states, with no arcs or tables yet
    int classVariable = 0;
    std::vector<std::vector<int>> states; ///< by variable and row; may be `unobserved`
};

/// Every variable but the class, by falling mutual information with it.
std::vector<int> rankByInformation(const Sample& sample, std::span<const int> rows);

/// The network with its arcs and tables. `smoothing` is added to every count. A tree has the largest sum of mutual
/// information given the class, and the most informative variable as its root.
Network estimate(const Sample& sample, std::span<const int> rows, Model model, double smoothing,
                 const Control& control = Control::none());

} // namespace oddscope
