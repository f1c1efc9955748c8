#pragma once

#include "core/formats/writers/writers.h"

namespace oddscope::formats {

/// Gives the nearest name that a format allows, which is never empty.
using NameRule = std::string (*)(std::string_view);

/// Any text on one line, without blanks at its ends.
std::string plainName(std::string_view name);
/// A letter of any script, then such letters, digits and underscores.
std::string unicodeIdentifier(std::string_view name);
/// The same in ASCII, and no keyword of the format. Other scripts and some signs are spelled out.
std::string bifIdentifier(std::string_view name);
std::string netIdentifier(std::string_view name);
/// An identifier, or digits alone.
std::string bifState(std::string_view name);
/// Printable ASCII, but for what ends a string or a list in some reader.
std::string netState(std::string_view name);

/// A copy whose names are legal and still unique. A variable that is renamed and has no label gets its old name as one.
Network withLegalNames(Network network, NameRule variableRule, NameRule stateRule, Losses& losses);

} // namespace oddscope::formats
