#pragma once

#include "core/base/control.h"
#include "core/network/classifier.h"

namespace oddscope {

struct Suggestion {
    Classifier classifier;    ///< has no class only when the network is empty
    std::vector<int> leftOut; ///< leaves that bear on the class but would make the compile slow
};

/// A class with real influence on many leaves, and the leaves that bear on it: all of them, or the most influential
/// where all would not compile in about a second. The answer is the same on every machine. It may take a second.
Suggestion suggestClassifier(const Network& network, const Control& control = Control::none());

/// The same for class variables that the user has chosen.
Suggestion suggestFeatures(const Network& network, const std::vector<int>& classes,
                           const Control& control = Control::none());

} // namespace oddscope
