#include "core/cases/reading/to_dataset.h"

#include "core/cases/reading/csv_rows.h"
#include "core/formats/disk.h"
#include "core/formats/text.h"
#include "core/network/names.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace oddscope {
namespace {

/// Reads one column. Its texts are put into groups, and each group becomes a value.
class ColumnReader {
public:
    ColumnReader(const TextTable& table, int column, const std::vector<int>& rows, std::vector<Warning>& warnings)
        : table_(table), index_(column), source_(table.columns[column]), rows_(rows), warnings_(warnings),
          counts_(source_.texts.size()), valueOfText_(source_.texts.size(), unobserved) {
        column_.name = table.layout.columns[column];
        for (const int row : rows) {
            ++counts_[source_.cells[row]];
        }
        // One star is a rating, and no mark for a missing value, where others have two.
        const bool ratings = !table.layout.missing && std::ranges::count(source_.texts, std::string_view("**")) > 0;
        for (int text = 0; text < std::ssize(counts_); ++text) {
            const std::string& cell = source_.texts[text];
            if (counts_[text] > 0 && (!table.layout.isMissing(cell) || (ratings && cell == "*"))) {
                texts_.push_back(text);
            }
        }
        std::ranges::sort(texts_, std::greater(), [&](int text) { return std::pair(counts_[text], -text); });
    }

    DataColumn read() && {
        if (const auto listed = table_.layout.declaredValues.find(index_);
            listed != table_.layout.declaredValues.end()) {
            readDeclared(listed->second);
        } else if (!readNumbers()) {
            readNames();
            warnIfMarkIsMeantAsName();
        }
        column_.namesRows = index_ == 0 && table_.layout.rowNames && 2 * texts_.size() > rows_.size();
        for (const int row : rows_) {
            column_.cells.push_back(valueOfText_[source_.cells[row]]);
        }
        return std::move(column_);
    }

private:
    using Group = std::vector<int>; ///< texts, the most frequent first

    std::size_t cellCount(const Group& group) const {
        return std::accumulate(group.begin(), group.end(), std::size_t{0},
                               [&](std::size_t sum, int text) { return sum + counts_[text]; });
    }

    void addValue(const Group& group) {
        for (const int text : group) {
            valueOfText_[text] = static_cast<int>(column_.values.size());
        }
        column_.values.push_back(source_.texts[group.front()]);
    }

    Place placeOf(int text) const {
        const auto row = std::ranges::find(rows_, text, [&](int at) { return source_.cells[at]; });
        return {table_.layout.file, table_.lines[*row], index_ + 1};
    }

    /// Such as "76.4 kg" or "(0.32)", which nobody could read without a guess.
    void warnIfMeantAsNumbers(const Group& others) {
        const auto startsAsNumber = [&](int text) {
            const std::string_view cell = source_.texts[text];
            const std::size_t digit = cell.find_first_of("0123456789");
            return digit < cell.size() && cell.substr(0, digit).find_first_not_of("($€£-+. ") == std::string_view::npos;
        };
        constexpr std::ptrdiff_t mostUsualNames = 12;
        const auto example = std::ranges::find_if(others, startsAsNumber);
        if (example != others.end() && std::ranges::count_if(texts_, startsAsNumber) > mostUsualNames) {
            warnings_.push_back(
                {placeOf(*example), message("Column %1 is read as names, since it has cells such as \"%2\". Write "
                                            "plain numbers to have it cut into intervals.",
                                            column_.name, excerpt(source_.texts[*example]))});
        }
    }

    /// "NA" among "EU" and "AS" may be North America.
    void warnIfMarkIsMeantAsName() {
        const auto isCode = [&](int text) {
            const std::string& cell = source_.texts[text];
            return cell.size() == 2 && std::ranges::all_of(cell, isAsciiCapital);
        };
        for (int text = 0; text < std::ssize(counts_) && !table_.layout.missing; ++text) {
            const std::string& cell = source_.texts[text];
            if (counts_[text] > 0 && cell == "NA" && !texts_.empty() && std::ranges::all_of(texts_, isCode)) {
                warnings_.push_back({placeOf(text), message("In column %1, \"NA\" counts as missing (%2 in all). If it "
                                                            "is a value, name the marks for missing values.",
                                                            column_.name, counts_[text])});
            }
        }
    }

    void warnOfSeveralCurrencies() {
        char32_t usual = 0;
        for (const int text : texts_) {
            const char32_t sign = currencySign(source_.texts[text]);
            if (sign != 0 && usual != 0 && sign != usual) {
                warnings_.push_back({placeOf(text), message("Column %1 has several currencies, and only the amounts "
                                                            "are read.",
                                                            column_.name)});
                return;
            }
            usual = sign != 0 ? sign : usual;
        }
    }

    /// A column with few numbers may hold codes, among which "007" is not "7", nor "1.10" the same as "1.1".
    void warnIfCodesAreMerged(const std::map<double, Group>& groups) {
        constexpr std::size_t mostCodes = 20;
        const auto merged = std::ranges::find_if(groups, [](const auto& entry) { return entry.second.size() > 1; });
        if (groups.size() <= mostCodes && merged != groups.end()) {
            const Group& group = merged->second;
            warnings_.push_back(
                {placeOf(group[1]), message("In column %1, \"%2\" counts as \"%3\".", column_.name,
                                            excerpt(source_.texts[group[1]]), excerpt(source_.texts[group[0]]))});
        }
    }

    void readDeclared(const std::vector<std::string>& values) {
        column_.values = values;
        column_.declared = true;
        UniqueIndex<std::string_view> byName;
        for (int value = 0; value < std::ssize(values); ++value) {
            byName.add(values[value], value);
        }
        for (const int text : texts_) {
            valueOfText_[text] = byName.find(source_.texts[text]).value_or(unobserved);
        }
    }

    bool readNumbers() {
        std::map<double, Group> groups;
        Group others;
        for (const int text : texts_) {
            const auto number = cellNumber(source_.texts[text], table_.layout.decimalMark);
            (number ? groups[*number] : others).push_back(text);
        }
        // A few slips such as "#DIV/0!" do not make names of all the numbers; "1, 2, 3, more" are names.
        constexpr std::size_t fewestNumbers = 6;
        const std::size_t slips = cellCount(others);
        if (slips > 0 && (groups.size() < fewestNumbers || slips > 1 + cellCount(texts_) / 20)) {
            warnIfMeantAsNumbers(others);
            return false;
        }
        if (slips > 0) {
            warnings_.push_back(
                {placeOf(others.front()),
                 message("Column %1 holds numbers, so cells such as \"%2\" count as missing (%3 in all).", column_.name,
                         excerpt(source_.texts[others.front()]), slips)});
        }
        warnOfSeveralCurrencies();
        warnIfCodesAreMerged(groups);
        for (const auto& [number, group] : groups) {
            addValue(group);
            column_.numbers.push_back(number);
        }
        return true;
    }

    void readNames() {
        std::map<std::u32string, Group> groups;
        for (const int text : texts_) {
            groups[foldedValue(source_.texts[text])].push_back(text);
        }
        bool warned = false;
        for (const auto& [key, group] : groups) {
            // Letter case has a meaning in short codes that are all in common use, such as AA, Aa and aa.
            const bool apart = group.size() > 1 && key.size() <= 2 && 5 * counts_[group[1]] > 4 + counts_[group[0]];
            if (apart) {
                std::ranges::for_each(group, [&](int text) { addValue({text}); });
            } else {
                addValue(group);
            }
            if (group.size() > 1 && !std::exchange(warned, true)) {
                const std::string usual = excerpt(source_.texts[group[0]]);
                const std::string other = excerpt(source_.texts[group[1]]);
                warnings_.push_back(
                    {placeOf(group[1]),
                     apart ? message("In column %1, \"%2\" and \"%3\" count as two values.", column_.name, other, usual)
                           : message("In column %1, \"%2\" counts as \"%3\".", column_.name, other, usual)});
            }
        }
    }

    const TextTable& table_;
    int index_;
    const TextTable::Column& source_;
    const std::vector<int>& rows_;
    std::vector<Warning>& warnings_;
    std::vector<std::size_t> counts_; ///< by text
    Group texts_;                     ///< those that are values
    std::vector<int> valueOfText_;
    DataColumn column_;
};

} // namespace

Dataset toDataset(const TextTable& table, const Control& control) {
    const CsvLayout& layout = table.layout;
    Dataset data{.name = stemOf(layout.file), .warnings = layout.warnings};
    if (!table.faults.empty()) {
        const auto& [row, fault] = *table.faults.begin();
        data.warnings.push_back({{layout.file, table.lines[row]}, fault});
        data.warnings.push_back(
            {{layout.file}, message("Rows with such errors are left out (%1 in all).", table.faults.size())});
    }
    const auto repeatsHeader = [&](int row) {
        return std::ranges::equal(
            table.columns, layout.columns, {},
            [&](const TextTable::Column& column) -> const std::string& { return column.texts[column.cells[row]]; });
    };
    std::vector<int> rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (!table.faults.contains(row) && !repeatsHeader(row)) {
            rows.push_back(row);
        }
    }
    const std::vector<int>& firstCells = table.columns.front().cells;
    if (!rows.empty() && formats::looksLikeTotals(table.row(rows.back()).cells) &&
        std::ranges::count(firstCells, firstCells[rows.back()]) == 1) {
        data.warnings.push_back(
            {{layout.file, table.lines[rows.back()]}, message("This is a row of totals, not a case.")});
        rows.pop_back();
    }
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        control.check();
        data.columns.push_back(ColumnReader(table, column, rows, data.warnings).read());
    }
    return data;
}

int columnNamed(const Dataset& data, std::string_view name) {
    std::vector<std::string> names;
    UniqueIndex<std::u32string> byHeading;
    for (int column = 0; column < std::ssize(data.columns); ++column) {
        if (data.columns[column].name == name) {
            return column;
        }
        names.push_back(excerpt(data.columns[column].name));
        byHeading.add(foldedHeading(data.columns[column].name), column);
    }
    if (const auto column = byHeading.find(foldedHeading(name))) {
        return *column;
    }
    throw InputError(message("There is no column \"%1\". Did you mean \"%2\"? The columns are: %3", name,
                             names[nearestName(name, names)], joinNames(names, 80)));
}

} // namespace oddscope
