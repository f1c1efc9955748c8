#pragma once

#include "core/compile/focus_note.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// A C99 file that defines PREFIX_classify() and tables of names. It needs no header and no floating point.
/// `prefix` may be any text: it is made into an identifier.
std::string diagramToC(const Network& network, const Classifier& classifier, const Diagram& diagram,
                       const FocusNote& focus, std::string_view prefix);

/// A Python module that defines classify(). It needs no package and no floating point.
std::string diagramToPython(const Network& network, const Classifier& classifier, const Diagram& diagram,
                            const FocusNote& focus);

} // namespace oddscope
