#pragma once

#include <span>
#include <string>
#include <vector>

namespace oddscope::formats {

/// Tells headers from cases, by how the cells of a row compare with those of the rows below it.

struct SampleRow {
    std::vector<std::string> cells;
    std::size_t begin = 0; ///< in the text
    std::size_t end = 0;

    std::size_t filled() const;
    bool looksLikeComment() const;
};

/// Whether the first of `rows`, the supposed header, could as well be a case.
bool startsWithCase(std::span<const SampleRow> rows);

/// Whether a row that is taken for the header has more in common with the `cases` below than sets it apart.
bool isDoubtfulHeader(const SampleRow& header, std::span<const SampleRow> cases);

/// Whether the first of `rows` names all columns but a first one of row names, as R writes a table.
bool headsAllButRowNames(std::span<const SampleRow> rows);

/// How many of the rows below a header still belong to it, such as those with units or types.
std::size_t furtherHeaderRows(std::span<const SampleRow> below);

} // namespace oddscope::formats
