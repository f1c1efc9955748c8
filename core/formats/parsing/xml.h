#pragma once

#include "core/formats/parsing/source.h"

#include <pugixml.hpp>

namespace oddscope::formats {

/// Element and attribute names are compared without regard to letter case or namespace prefix.

/// Returns the root element. A DTD is skipped: no entity is expanded and nothing outside the file is read.
pugi::xml_node parseXml(const Source& source, pugi::xml_document& document);

Offset offsetOf(pugi::xml_node node);
bool isNamed(pugi::xml_node node, std::string_view name);
/// The first such child; a null node if there is none.
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);
std::vector<pugi::xml_node> childrenNamed(pugi::xml_node parent, std::string_view name);

/// These are trimmed, and empty for what is missing.
Name attributeOf(pugi::xml_node element, std::string_view name);
Name textOf(pugi::xml_node element);

/// The element's text, split at blanks.
std::vector<Name> wordsOf(const Source& source, pugi::xml_node element);
/// The same for numbers, which commas may separate too.
std::vector<double> numbersOf(const Source& source, pugi::xml_node element);

/// Adds an element that holds `text`, less the control characters that XML cannot hold.
pugi::xml_node addElement(pugi::xml_node parent, const char* name, std::string text = {});
void addAttribute(pugi::xml_node element, const char* name, std::string text);
/// Indented, with a declaration of UTF-8.
std::string xmlText(const pugi::xml_document& document);

} // namespace oddscope::formats
