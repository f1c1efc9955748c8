#pragma once

#include "core/compile/instance_focus.h"

namespace oddscope {

/// As diagramText(), for the diagram of a focus of the classifier `whole`. The text says that it is one, and what
/// becomes of the other features.
std::string focusText(const Network& network, const Classifier& whole, const Focus& focus, const Diagram& diagram,
                      const std::string& path);

} // namespace oddscope
