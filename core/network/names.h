#pragma once

#include "core/network/network.h"

namespace oddscope {

/// These throw InputError for an unknown name, with the allowed names and the nearest match.
int variableNamed(const Network& network, std::string_view name);
int stateNamed(const Variable& variable, std::string_view name);
/// Reads "VARIABLE=STATE", split at the first '='.
Observation parseObservation(const Network& network, std::string_view text);

/// The index of the candidate with the smallest edit distance, ignoring case. `candidates` must not be empty.
int nearestName(std::string_view name, const std::vector<std::string>& candidates);

/// What to call each variable in a sentence: its label, with its name added where labels repeat, or else its name.
std::vector<std::string> displayNames(const Network& network);

std::vector<std::string> namesOf(const Network& network, std::span<const int> variables);

} // namespace oddscope
