#pragma once

#include "core/compile/default_classifier.h"

namespace oddscope {

enum class Purpose {
    Diagnose, ///< a cause from its effects
    Predict   ///< an outcome from its causes
};

struct OfferedClassifier : Suggestion {
    Purpose purpose = Purpose::Diagnose;
};

/// At most `most` classifiers for a plain network, the best first and each for another class. Each has several
/// features, compiles in about a second, and is known to reach several decisions. A network that has no such
/// classifier gets one that is less: with one feature, or at last with one decision. The answer is the same on every
/// machine, and a shorter list is the start of a longer one. Each entry may take half a second.
std::vector<OfferedClassifier> offerClassifiers(const Network& network, std::size_t most = 4,
                                                const Control& control = Control::none());

/// The features for classes that the user has chosen: the effects of a cause, or the causes of an outcome.
Suggestion offerFeatures(const Network& network, const std::vector<int>& classes,
                         const Control& control = Control::none());

} // namespace oddscope
