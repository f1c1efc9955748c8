#pragma once

#include "core/base/error.h"
#include "core/compile/relevance.h"
#include "core/network/classifier.h"

namespace oddscope::compiler {

/// How many of the classifier's features, taken from the front, compile in `seconds` of one core by the cost model.
std::size_t affordableFeatures(const Network& network, const Classifier& classifier, double seconds,
                               const Control& control);

/// `cause` with the ways on, among them which features to drop.
LimitError withAdvice(const Message& cause, const Network& network, const Classifier& classifier,
                      const Control& control);

} // namespace oddscope::compiler
