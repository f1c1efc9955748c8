#pragma once

#include "core/network/network.h"

namespace oddscope {

/// Reads "0.25", "0,25", "25%", "1/4" or "2.5e-1", whatever the locale. Numbers above 1 are taken too, so that counts
/// can be entered and then normalised. Throws InputError.
double parseEntry(std::string_view text);

/// Lines of cells, with one number at least; an empty cell holds nothing.
using Cells = std::vector<std::vector<std::optional<double>>>;

/// Reads what a spreadsheet copies, or numbers between blanks, semicolons or commas. Headings above and to the left
/// of the numbers are skipped. Throws InputError with the line and column of a bad cell.
Cells parseCells(std::string_view text);

/// As a spreadsheet fills a selection: repeats the cells downwards and across, where they fit a whole number of times.
Cells repeatedToFill(const Cells& cells, std::size_t rows, std::size_t columns);

/// Writes the cells into a table, the first at `row` and `state`. Throws InputError if they do not fit.
void pasteCells(Variable& variable, std::size_t row, int state, const Cells& cells);

} // namespace oddscope
