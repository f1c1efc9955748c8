#pragma once

#include "core/cases/reading/text_table.h"
#include "core/learn/dataset.h"

namespace oddscope {

/// Reads the cells as names, numbers or missing values, in the way that CaseMapper will read them again.
/// Rows with a fault are left out, with a warning.
Dataset toDataset(const TextTable& table, const Control& control = Control::none());

/// Ignores letter case and the way words are joined. Throws InputError for an unknown name.
int columnNamed(const Dataset& data, std::string_view name);

} // namespace oddscope
