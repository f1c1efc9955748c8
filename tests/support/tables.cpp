#include "tests/support/tables.h"

#include "core/base/random.h"
#include "core/formats/csv_writer.h"
#include "core/network/graph.h"

namespace oddscope::testing {

TextTable tableFromText(std::string_view text, const std::vector<std::string>& expectedNames,
                        const TableOptions& options) {
    const auto source = [&text] {
        const std::string_view piece = text.substr(0, 4099);
        text.remove_prefix(piece.size());
        return piece;
    };
    return readTable(CsvReader(source, "table.csv", expectedNames, options));
}

std::string sampledCsv(const Network& network, int rows, double missingShare, std::uint64_t seed) {
    std::vector<std::string> cells;
    for (const Variable& variable : network.variables) {
        cells.push_back(variable.name);
    }
    std::string text;
    appendCsvRow(text, cells);
    Random random(seed);
    const std::vector<int> order = topologicalOrder(network);
    std::vector<int> states(network.size());
    for (int row = 0; row < rows; ++row) {
        for (const int index : order) {
            const Variable& variable = network[index];
            states[index] = random.weighted(variable.row(jointIndex(network, variable.parents, states)));
            cells[index] = random.chance(missingShare) ? "?" : variable.states[states[index]];
        }
        appendCsvRow(text, cells);
    }
    return text;
}

} // namespace oddscope::testing
