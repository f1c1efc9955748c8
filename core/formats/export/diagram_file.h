#pragma once

#include "core/diagram/diagram.h"

namespace oddscope {

/// Throws FileError unless the extension is one that saveDiagram() knows. Call it before a long compile.
void checkDiagramPath(const std::string& path);

/// Writes atomically, in the format that the extension names: .json, .dot, .gv, .c or .py. Throws FileError.
void saveDiagram(const Network& network, const Classifier& classifier, const Diagram& diagram, const std::string& path);

} // namespace oddscope
