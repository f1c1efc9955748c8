#pragma once

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/network/network.h"

namespace oddscope::cli {

inline constexpr const char* skipCertain = "--skip-certain";

Json statesToJson(const Network& network, const std::vector<Observation>& states);
/// Which entry it is, and its value.
Json entryToJson(const Network& network, const TableEntry& entry);
std::vector<std::string> variableNames(const Network& network);

/// `sensitivity --cases`, which lists at most `most` entries.
ExitStatus runSensitivityOverTable(const Arguments& arguments, int most, Control& control);

} // namespace oddscope::cli
