#include "ui/panels/cases/case_rows.h"

#include <algorithm>
#include <tuple>

namespace oddscope::ui {
namespace {

/// By text, its place among the column's: numbers by value, then names. Missing values have none.
std::vector<std::optional<double>> rankTexts(const std::vector<std::string>& texts, DecimalMark mark) {
    std::vector<std::tuple<bool, double, std::u32string, std::size_t>> keys;
    for (std::size_t text = 0; text < texts.size(); ++text) {
        if (!marksUnobserved(texts[text])) {
            const std::optional<double> number = cellNumber(texts[text], mark);
            keys.emplace_back(!number, number.value_or(0), number ? U"" : folded(texts[text]), text);
        }
    }
    std::ranges::sort(keys);
    std::vector<std::optional<double>> ranks(texts.size());
    for (std::size_t rank = 0; rank < keys.size(); ++rank) {
        ranks[std::get<3>(keys[rank])] = static_cast<double>(rank);
    }
    return ranks;
}

std::optional<double> resultKey(const ClassifiedTable::Row& row, const Gist* gist, int column) {
    if (column == TruthColumn) {
        return row.truth;
    }
    if (!row.isDecided()) {
        return std::nullopt;
    }
    if (column == DecisionColumn || column == PosteriorColumn) {
        return column == DecisionColumn ? row.answer->decision : row.answer->posterior;
    }
    if (column == PositiveColumn) {
        return row.answer->positivePosterior;
    }
    if (!gist) {
        return std::nullopt;
    }
    if (column == RobustnessColumn) {
        // A range goes by the change that was found, so that no row is called fragile without one.
        const int most = robustnessOfRow(*gist).most;
        return most == Robustness::endless ? std::nullopt : std::optional(2 * most + row.answer->posterior);
    }
    return gist->hasReasons() ? std::optional(static_cast<double>(gist->reason.size())) : std::nullopt;
}

} // namespace

bool isMistake(const ClassifiedTable::Row& row) {
    return row.truth && row.truth != row.answer->decision;
}

std::vector<int> arrangeRows(const TableReasons& reasons, const Arrangement& arrangement) {
    const ClassifiedTable& results = *reasons.table();
    const TextTable& table = *results.table;
    const int input = arrangement.column - FirstInputColumn;
    std::vector<std::optional<double>> ranks;
    if (input >= 0) {
        ranks = rankTexts(table.columns[input].texts, table.layout.decimalMark);
    }
    std::vector<std::tuple<bool, double, int>> keys;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (arrangement.filter && !arrangement.filter(results.rows[row])) {
            continue;
        }
        const std::optional<double> key = input >= 0 ? ranks[table.columns[input].cells[row]]
                                          : arrangement.column == LineColumn
                                              ? std::optional<double>(row)
                                              : resultKey(results.rows[row], reasons.of(row), arrangement.column);
        keys.emplace_back(!key, key.value_or(0) * (arrangement.descending ? -1 : 1), row);
    }
    std::ranges::sort(keys);
    std::vector<int> rows(keys.size());
    std::ranges::transform(keys, rows.begin(), [](const auto& key) { return std::get<2>(key); });
    return rows;
}

} // namespace oddscope::ui
