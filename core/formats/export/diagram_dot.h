#pragma once

#include "core/compile/focus_note.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// The whole diagram for Graphviz: a rank per feature, with the states that share a child on one edge.
std::string diagramToDot(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const FocusNote& focus);

} // namespace oddscope
