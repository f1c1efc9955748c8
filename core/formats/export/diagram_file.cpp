#include "core/formats/export/diagram_file.h"

#include "core/formats/disk.h"
#include "core/formats/export/diagram_code.h"
#include "core/formats/export/diagram_dot.h"
#include "core/formats/export/diagram_json.h"
#include "core/formats/export/focus_file.h"
#include "core/formats/files.h"
#include "core/formats/text.h"

#include <algorithm>

namespace oddscope {
namespace {

enum class DiagramFormat { Json, Dot, C, Python };

DiagramFormat formatOf(const std::string& path) {
    const std::string extension = lowerCase(path.substr(std::min(path.rfind('.'), path.size())));
    if (extension == ".json") {
        return DiagramFormat::Json;
    }
    if (extension == ".dot" || extension == ".gv") {
        return DiagramFormat::Dot;
    }
    if (extension == ".c") {
        return DiagramFormat::C;
    }
    if (extension == ".py") {
        return DiagramFormat::Python;
    }
    throw FileError({path}, message("The name of a diagram file must end in .json, .dot, .gv, .c or .py."));
}

std::string textWithNote(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const FocusNote& focus, const std::string& path) {
    switch (formatOf(path)) {
    case DiagramFormat::Json:
        return diagramToJson(network, classifier, diagram, focus);
    case DiagramFormat::Dot:
        return diagramToDot(network, classifier, diagram, focus);
    case DiagramFormat::C:
        return diagramToC(network, classifier, diagram, focus, stemOf(path));
    case DiagramFormat::Python:
        break;
    }
    return diagramToPython(network, classifier, diagram, focus);
}

} // namespace

void checkDiagramPath(const std::string& path) {
    formatOf(path);
}

std::string diagramText(const Network& network, const Classifier& classifier, const Diagram& diagram,
                        const std::string& path) {
    return textWithNote(network, classifier, diagram, {}, path);
}

std::string focusText(const Network& network, const Classifier& whole, const Focus& focus, const Diagram& diagram,
                      const std::string& path) {
    return textWithNote(network, focus.narrowed(whole), diagram, focus.note(network, whole), path);
}

void saveDiagram(const Network& network, const Classifier& classifier, const Diagram& diagram,
                 const std::string& path) {
    writeFileAtomically(path, diagramText(network, classifier, diagram, path));
}

} // namespace oddscope
