#pragma once

#include "core/formats/files.h"

namespace oddscope::testing {

/// The bytes of a file in tests/samples.
std::string sample(const std::string& name);
/// The network that every sample holds.
Network lawn();

/// `text` with its first `from`, which must be there, replaced by `to`.
std::string edited(std::string text, std::string_view from, std::string_view to);

/// These go by the content alone.
Network networkOf(std::string_view bytes);
/// Each warning's text, one to a line.
std::string warningsOf(std::string_view bytes);
std::string linesOf(const std::vector<Warning>& warnings);

void checkHolds(const std::string& text, std::string_view part);
/// Checks that reading fails with a FileError whose text holds `cause`.
void checkRefused(std::string_view bytes, std::string_view cause, const std::string& fileName = "file");
void checkTable(const Variable& variable, const std::vector<double>& expected);

} // namespace oddscope::testing
