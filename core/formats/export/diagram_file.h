#pragma once

#include "core/diagram/diagram.h"

namespace oddscope {

/// Throws FileError unless the extension is one that saveDiagram() knows. Call it before a long compile.
void checkDiagramPath(const std::string& path);

/// In the format that the extension of `path` names: .json, .dot, .gv, .c or .py. Throws FileError for any other.
std::string diagramText(const Network& network, const Classifier& classifier, const Diagram& diagram,
                        const std::string& path);
/// Writes that text atomically. Throws FileError.
void saveDiagram(const Network& network, const Classifier& classifier, const Diagram& diagram, const std::string& path);

} // namespace oddscope
