#pragma once

#include "core/compile/focus_note.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// The reachable nodes, children before parents, with the names that a reader of the file needs.
std::string diagramToJson(const Network& network, const Classifier& classifier, const Diagram& diagram,
                          const FocusNote& focus);

} // namespace oddscope
