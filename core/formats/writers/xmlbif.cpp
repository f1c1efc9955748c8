#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/xml.h"
#include "core/formats/writers/legal_names.h"
#include "core/formats/writers/writing.h"

namespace oddscope::formats {
namespace {

void addVariable(pugi::xml_node parent, const Variable& variable) {
    const pugi::xml_node element = addElement(parent, "VARIABLE");
    addAttribute(element, "TYPE", "nature");
    addElement(element, "NAME", variable.name);
    for (const std::string& state : variable.states) {
        addElement(element, "OUTCOME", state);
    }
    if (!variable.label.empty()) {
        addElement(element, "PROPERTY", "label = " + variable.label);
    }
    if (variable.position) {
        addElement(element, "PROPERTY", positionProperty(*variable.position));
    }
}

} // namespace

std::string writeXmlBif(const Network& original, Losses& losses) {
    const Network network = withLegalNames(original, plainName, plainName, losses);
    pugi::xml_document document;
    const pugi::xml_node root = addElement(document, "BIF");
    addAttribute(root, "VERSION", "0.3");
    const pugi::xml_node body = addElement(root, "NETWORK");
    addElement(body, "NAME", network.name.empty() ? unnamedNetwork : network.name);
    if (!network.description.empty()) {
        addElement(body, "PROPERTY", "description = " + network.description);
    }
    for (const Variable& variable : network.variables) {
        addVariable(body, variable);
    }
    for (const Variable& variable : network.variables) {
        const pugi::xml_node definition = addElement(body, "DEFINITION");
        addElement(definition, "FOR", variable.name);
        for (const int parent : variable.parents) {
            addElement(definition, "GIVEN", network[parent].name);
        }
        addElement(definition, "TABLE", joined(variable.table, " ", formatNumber));
    }
    return xmlText(document);
}

} // namespace oddscope::formats
