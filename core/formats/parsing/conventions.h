#pragma once

#include "core/formats/parsing/source.h"
#include "core/network/network.h"

namespace oddscope::formats {

/// What several formats have in common.

/// A property in BIF or XMLBIF.
struct Property {
    std::string key; ///< in lower case
    std::string value;
};

/// Splits "key = value" or "key value".
Property splitProperty(std::string_view text);
/// Unknown keys and malformed positions are ignored.
void applyProperty(Variable& variable, const Property& property);
void applyProperty(Network& network, const Property& property);

/// What BIF and XMLBIF, which need a name, call a network that has none.
inline constexpr const char* unnamedNetwork = "unknown";
void setName(Network& network, std::string_view name);

/// The numbers in text such as "(12, 34.5)"; empty if it holds anything else.
std::vector<double> coordinatesIn(std::string_view text);
/// Nothing unless there are two numbers of a size that can be drawn.
std::optional<Position> toPosition(const std::vector<double>& coordinates);
/// Turns the drawing upside down within its own bounds, between Hugin's upward y and ours.
void flipVertically(Network& network);

/// Many tools repeat the name where there is no label.
void setLabel(Variable& variable, std::string_view label);

/// "x0", "x1", …
std::string numberedVariable(std::size_t index);
/// "0", "1", …
std::vector<std::string> numberedStates(std::size_t count);
/// A name for each value, or for each interval between neighbouring values.
std::vector<std::string> statesFromValues(const std::vector<double>& values, bool intervals);

/// Where a row of a table with the first parent fastest, as aGrUM writes some, belongs in ours.
std::size_t standardRow(const Network& network, const Variable& child, std::size_t row);
/// Whether the two orders differ for some table.
bool rowOrderMatters(const Network& network);

/// Refusals that say what the file is.
Message influenceDiagram(std::string_view node);
Message continuousNetwork(std::string_view node);
Message dynamicNetwork();
Message expressionOnly(std::string_view node);
Message noisyMaxOnly(std::string_view node);
Message otherGenieNode(std::string_view node, std::string_view kind);

} // namespace oddscope::formats
