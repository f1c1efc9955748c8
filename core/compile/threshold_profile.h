#pragma once

#include "core/base/control.h"
#include "core/network/classifier.h"

namespace oddscope {

/// The diagram at one threshold.
struct ThresholdPoint {
    double threshold = 0;
    std::size_t nodes = 0;
    double positiveShare = 0; ///< of the possible instances
};

/// Compiles the classifier, in the feature order `order`, at thresholds from 0.01 to 0.99. It takes them from coarse
/// to fine, so that the points found by any time span the whole range.
void profileThresholds(const Network& network, Classifier classifier, const std::vector<int>& order,
                       const std::function<void(const ThresholdPoint&)>& found,
                       const Control& control = Control::none());

} // namespace oddscope
