#pragma once

#include "core/base/control.h"
#include "core/learn/sample.h"

namespace oddscope {

/// The first `count` features, each chosen for what it adds to those before it: the gain in the log-probability that
/// naive Bayes gives to the right class of each row, with that row left out of the counts.
std::vector<int> rankByAddedValue(const Sample& sample, std::size_t count, const Control& control = Control::none());

} // namespace oddscope
