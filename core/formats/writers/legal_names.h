#pragma once

#include "core/formats/writers/writers.h"

namespace oddscope::formats {

/// Gives the nearest name that a format allows, which is never empty.
using NameRule = std::string (*)(std::string_view);

/// Any text without zero bytes.
std::string anyName(std::string_view name);
/// Any text on one line, without blanks at its ends.
std::string plainName(std::string_view name);
/// A letter from ASCII, then such letters, digits and underscores.
std::string asciiIdentifier(std::string_view name);
/// The same with the letters of any script.
std::string unicodeIdentifier(std::string_view name);

/// A copy whose names are legal and still unique. A variable that is renamed and has no label gets its old name as one.
Network withLegalNames(Network network, NameRule variableRule, NameRule stateRule, Losses& losses);

} // namespace oddscope::formats
