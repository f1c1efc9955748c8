#pragma once

#include "core/compile/compile.h"

namespace oddscope {

/// A focus is the exact diagram over some features, with all others held at given states. In each function here, `held`
/// has a state for every feature that is held, and `unobserved` for those of the focus.

/// The classifier with the features of the focus alone, in their order.
Classifier focusedClassifier(const Classifier& classifier, const Instance& held);

/// Over the features of focusedClassifier(), as is `options.order`. The paper's method cannot hold features, so it is
/// used only where none is held. Throws as compile() does, but where features are held a LimitError has no advice.
Diagram compileFocus(const Network& network, const Classifier& classifier, const Instance& held,
                     const CompileOptions& options = {}, const Control& control = Control::none());

/// How long compileFocus() would take on one core, by the cost model; infinite where it is out of reach. With nothing
/// held that is the time of compile(). It takes a fraction of a second.
double secondsToCompile(const Network& network, const Classifier& classifier, const Instance& held,
                        const Control& control = Control::none());

} // namespace oddscope
