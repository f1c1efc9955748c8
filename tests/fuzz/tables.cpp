#include "core/cases/reading/csv_rows.h"
#include "core/cases/reading/to_dataset.h"
#include "core/formats/csv_writer.h"
#include "core/learn/columns.h"
#include "tests/fuzz/targets.h"
#include "tests/support/workbooks.h"

#include <algorithm>
#include <set>

namespace oddscope::testing {
namespace {

/// Chance would never get an archive's checksums right. So the input is a sheet, its strings and its styles, parted
/// by bars, and the workbook is built around them.
std::string fileOf(TableKind kind, std::string input) {
    if (kind != TableKind::Xlsx) {
        return kind == TableKind::Arff ? "@relation fuzzed\n" + input : input;
    }
    std::vector<std::string> parts(1);
    for (const char letter : input) {
        if (letter == '|') {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    parts.resize(3);
    return workbookOf({{"Sheet", parts[0]}}, parts[1], parts[2], input.size() % 2 == 0);
}

TextTable readInPieces(std::string_view bytes, std::size_t pieceSize, const std::vector<std::string>& expected,
                       const TableOptions& options = {}) {
    const auto source = [&] {
        const std::string_view piece = bytes.substr(0, pieceSize);
        bytes.remove_prefix(piece.size());
        return piece;
    };
    return readTable(CsvReader(source, "input", expected, options));
}

/// What we export must come back cell for cell, but for the apostrophe before a formula. ARFF can hold a
/// case with no value at all, which in CSV is an empty row.
void requireRoundTrip(const TextTable& table) {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        names.push_back("heading" + std::to_string(column));
    }
    std::string text = "sep=,\n";
    appendCsvRow(text, names);
    std::vector<int> written;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (const CsvRow original = table.row(row); !original.fault && formats::usedWidth(original.cells) > 0) {
            appendCsvRow(text, original.cells);
            written.push_back(row);
        }
    }
    const TextTable copy = readInPieces(text, text.size(), names, {.headerRows = 1});
    require(copy.rowCount() == std::ssize(written) && copy.faults.empty(), "a row was lost");
    for (int row = 0; row < copy.rowCount(); ++row) {
        require(std::ranges::equal(copy.row(row).cells, table.row(written[row]).cells,
                                   [](const std::string& read, const std::string& original) {
                                       return read == original || read == '\'' + original;
                                   }),
                "a cell was changed");
    }
}

void requireUsableStates(const Dataset& data) {
    std::vector<ColumnPlan> plans;
    try {
        plans = planColumns(data, {likelyClassColumn(data)});
    } catch (const InputError&) {
        return;
    }
    for (std::size_t column = 0; column < plans.size(); ++column) {
        const ColumnPlan& plan = plans[column];
        const std::set<std::string> names(plan.states.begin(), plan.states.end());
        require(names.size() == plan.states.size() && !names.contains(""), "states must have names of their own");
        if (plan.inNetwork()) {
            const std::vector<int> states = statesOfValues(data.columns[column], plan);
            std::set<int> used(states.begin(), states.end());
            used.erase(unobserved);
            require(used.empty() || *used.rbegin() < std::ssize(names), "a case has no state");
            require(used.size() == names.size() || data.columns[column].declared, "each state must have a case");
        }
    }
}

} // namespace

bool fuzzTable(TableKind kind, std::string_view bytes) {
    const std::size_t size = bytes.size();
    TextTable table;
    try {
        const std::string file = fileOf(kind, std::string(bytes));
        table = readInPieces(file, file.starts_with("PK") ? file.size() : 1 + size % 7, {size % 2 == 0 ? "a" : ""});
    } catch (const FileError&) {
        return false;
    }
    require(std::ranges::adjacent_find(table.lines, std::greater_equal()) == table.lines.end(), "lines must rise");
    for (const TextTable::Column& column : table.columns) {
        require(std::ranges::equal(column.texts, column.texts, {}, validUtf8), "a cell is not UTF-8");
    }
    requireRoundTrip(table);
    requireUsableStates(toDataset(table));
    return true;
}

} // namespace oddscope::testing
