#pragma once

#include "core/network/project.h"

namespace oddscope {

/// Starting points for a new classifier. They come with positions, roles and made-up tables in which every feature
/// matters, so that they compile to a real diagram before anything is typed.

/// One class variable that is the only parent of each feature.
Project naiveBayesTemplate(int features = 4);

/// A chain of class variables. Each feature is a child of one of them, or of two neighbours.
Project multiDimensionalTemplate(int classes = 2, int features = 5);

} // namespace oddscope
