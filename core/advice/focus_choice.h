#pragma once

#include "core/compile/instance_focus.h"

namespace oddscope {

/// Every feature, those that matter most for the instance first. Findings go by the size of their weight, and take
/// turns with the unobserved features, which go by how much they tell about the class.
std::vector<int> rankFeatures(const Network& network, const Classifier& classifier, const Instance& instance,
                              const Control& control = Control::none());

struct FocusDiagram {
    Focus focus;
    Diagram diagram; ///< over the narrowed classifier
};

/// A focus that compiles in about a second and is small enough to read. It starts from the features of `change`, which
/// the caller wants to see, or else from the smallest change of the decision that a short search finds, so that the
/// diagram is not constant. It then takes in the features of `ranking` that make a difference, while there is room.
/// The choice is the same on every machine. Throws LimitError where even inference is out of reach.
FocusDiagram chooseFocus(const Network& network, const Classifier& classifier, const Instance& instance,
                         const std::vector<int>& ranking, const std::vector<int>& change = {},
                         const Control& control = Control::none());

/// The focus over these features, top first. Throws LimitError where that would take more than some seconds.
FocusDiagram focusOn(const Network& network, const Classifier& classifier, const Instance& instance,
                     const std::vector<int>& order, const Control& control = Control::none());

/// A longer change makes a diagram too tall to read.
inline constexpr std::size_t longestChangeInFocus = 48;

} // namespace oddscope
