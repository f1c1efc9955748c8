#pragma once

#include "core/cases/reading/text_table.h"
#include "core/network/network.h"

namespace oddscope::testing {

/// As if the text were the file table.csv.
TextTable tableFromText(std::string_view text, const std::vector<std::string>& expectedNames = {},
                        const TableOptions& options = {});

/// A CSV table of seeded samples from the network, with a column for each variable.
std::string sampledCsv(const Network& network, int rows, double missingShare = 0, std::uint64_t seed = 1);

} // namespace oddscope::testing
