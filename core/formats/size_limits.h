#pragma once

#include <cstddef>

/// What a file may hold. Readers check these before they allocate; docs/formats.md states them.
namespace oddscope::limits {

inline constexpr std::size_t fileMegabytes = 256; ///< on disk, and again when unpacked
inline constexpr std::size_t fileBytes = fileMegabytes << 20U;
inline constexpr std::size_t nesting = 200;
inline constexpr std::size_t variables = 1'000'000;
inline constexpr std::size_t parents = 100;             ///< of one variable
inline constexpr std::size_t states = 4'000'000;        ///< of all variables together
inline constexpr std::size_t tableEntries = 32'000'000; ///< of all tables together
inline constexpr std::size_t xmlTags = 16'000'000;      ///< and attributes
inline constexpr std::size_t jsonValues = 64'000'000;

inline constexpr std::size_t rowMegabytes = 1; ///< of one row in a table of cases
inline constexpr std::size_t tableColumns = 20'000;
inline constexpr std::size_t tableCells = 50'000'000; ///< of a table that is held in memory
inline constexpr std::size_t sheetRows = 1'048'576;
inline constexpr std::size_t sheetCells = 4'000'000; ///< that hold something

} // namespace oddscope::limits
