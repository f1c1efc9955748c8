#include "core/cases/reading/case_mapper.h"

#include "core/cases/reading/csv_rows.h"
#include "core/formats/text.h"
#include "core/learn/intervals.h"
#include "core/network/names.h"

#include <algorithm>

namespace oddscope {
namespace {

std::vector<int> classesAndFeatures(const Classifier& classifier) {
    std::vector<int> variables = classifier.classes;
    variables.insert(variables.end(), classifier.features.begin(), classifier.features.end());
    return variables;
}

/// By variable. Exact names come first, so that a looser match never takes the column of another variable.
std::vector<std::optional<int>> matchColumns(const Network& network, const std::vector<std::string>& columns) {
    std::vector<std::optional<int>> matches(network.size());
    std::vector<bool> taken(columns.size());
    const auto matchBy = [&](std::string Variable::* text, const auto& keyOf) {
        using Key = decltype(keyOf(std::string()));
        UniqueIndex<Key> freeColumns;
        UniqueIndex<Key> freeVariables;
        for (int column = 0; column < std::ssize(columns); ++column) {
            if (!taken[column]) {
                freeColumns.add(keyOf(columns[column]), column);
            }
        }
        for (int variable = 0; variable < network.size(); ++variable) {
            if (Key key = keyOf(network[variable].*text); !matches[variable] && !key.empty()) {
                freeVariables.add(std::move(key), variable);
            }
        }
        for (int column = 0; column < std::ssize(columns); ++column) {
            const Key key = keyOf(columns[column]);
            if (const auto variable = freeVariables.find(key); variable && freeColumns.find(key) == column) {
                matches[*variable] = column;
                taken[column] = true;
            }
        }
    };
    const auto exactly = [](const std::string& text) { return text; };
    matchBy(&Variable::name, exactly);
    matchBy(&Variable::label, exactly);
    matchBy(&Variable::name, folded);
    matchBy(&Variable::name, foldedHeading);
    matchBy(&Variable::label, foldedHeading);
    return matches;
}

} // namespace

std::vector<std::string> expectedHeadings(const Project& project) {
    std::vector<std::string> headings;
    for (const int variable : classesAndFeatures(project.classifier)) {
        headings.push_back(project.network[variable].name);
        headings.push_back(project.network[variable].label);
    }
    return headings;
}

std::vector<std::string> expectedHeadings(const Network& network) {
    std::vector<std::string> headings;
    for (const Variable& variable : network.variables) {
        headings.insert(headings.end(), {variable.name, variable.label});
    }
    return headings;
}

std::vector<int> variablesWithColumns(const Network& network, const CsvLayout& layout) {
    const std::vector<std::optional<int>> columns = matchColumns(network, layout.columns);
    std::vector<int> variables;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (columns[variable]) {
            variables.push_back(variable);
        }
    }
    return variables;
}

CaseMapper::CaseMapper(const Project& project, const CsvLayout& layout)
    : layout_(layout), featureCount_(project.classifier.features.size()), warnings_(layout.warnings) {
    const Classifier& classifier = project.classifier;
    const std::vector<std::optional<int>> columns = matchColumns(project.network, layout.columns);
    std::vector<int> absent;
    for (int feature = 0; feature < std::ssize(classifier.features); ++feature) {
        if (const int variable = classifier.features[feature]; columns[variable]) {
            features_.push_back(makeField(project, variable, layout, *columns[variable]));
            features_.back().feature = feature;
        } else {
            absent.push_back(variable);
        }
    }
    const Place header{layout_.file, layout.headerLine};
    const std::string absentNames = joinNames(namesOf(project.network, absent));
    if (features_.empty()) {
        std::vector<std::string> headings;
        std::ranges::transform(layout.columns, std::back_inserter(headings), excerpt);
        throw FileError(header, message("No column is named after a feature. The features are: %1. The columns are: %2",
                                        absentNames, joinNames(headings)));
    }
    if (!absent.empty()) {
        warnings_.push_back({header, message("These features have no column, and are unobserved: %1", absentNames)});
    }
    if (std::ranges::all_of(classifier.classes, [&](int variable) { return columns[variable].has_value(); })) {
        for (const int variable : classifier.classes) {
            classes_.push_back(makeField(project, variable, layout, *columns[variable]));
        }
    }
}

CaseMapper::Field CaseMapper::makeField(const Project& project, int variable, const CsvLayout& layout, int column) {
    Field field{.column = column,
                .variable = variable,
                .heading = layout.columns[column],
                .states = project.network[variable].states};
    for (int state = 0; state < std::ssize(field.states); ++state) {
        field.byName.add(field.states[state], state);
        field.byFoldedName.add(foldedValue(field.states[state]), state);
        if (const auto number = cellNumber(field.states[state], layout.decimalMark)) {
            field.byNumber.add(*number, state);
        }
    }
    for (const CellAlias& alias : project.aliases) {
        if (alias.meaning.variable == variable) {
            field.byAlias.add(alias.text, alias.meaning.state);
            field.byFoldedAlias.add(foldedValue(alias.text), alias.meaning.state);
        }
    }
    const auto intervals = std::ranges::find(project.intervals, variable, &Intervals::variable);
    if (intervals != project.intervals.end()) {
        field.cuts = intervals->cuts;
    }
    return field;
}

std::optional<int> CaseMapper::stateOf(const Field& field, const std::string& cell) const {
    if (const auto state = field.byAlias.find(cell)) {
        return state;
    }
    // Intervals go first: their states may have been renamed to 1, 2 and 3.
    if (const auto number = field.cuts ? cellNumber(cell, layout_.decimalMark) : std::nullopt) {
        return intervalOf(*field.cuts, *number);
    }
    if (const auto state = field.byName.find(cell)) {
        return state;
    }
    // Marks that the user has named are meant, even where a state looks much like one.
    if (layout_.missing && layout_.isMissing(cell)) {
        return unobserved;
    }
    const std::u32string key = foldedValue(cell);
    for (const auto* index : {&field.byFoldedName, &field.byFoldedAlias}) {
        if (const auto state = index->find(key)) {
            return state;
        }
    }
    if (layout_.isMissing(cell)) {
        return unobserved;
    }
    // Spreadsheets write 1 for 1.0, and an apostrophe guards what looks like a formula.
    if (const auto number = cellNumber(cell, layout_.decimalMark)) {
        return field.byNumber.find(*number);
    }
    return cell.starts_with('\'') ? field.byName.find(cell.substr(1)) : std::nullopt;
}

std::optional<int> CaseMapper::read(const Field& field, const CsvRow& row, Case& result) const {
    const std::string& cell = row.cells[field.column];
    const std::optional<int> state = stateOf(field, cell);
    if (!state) {
        const std::string states = joinNames(field.states);
        const Message cause =
            field.cuts ? message("Column %1 has \"%2\", which is neither a clear number nor one of its states: %3",
                                 field.heading, excerpt(cell), states)
                       : message("Column %1 has \"%2\", which is not one of its states: %3", field.heading,
                                 excerpt(cell), states);
        result.problems.push_back({field.column, {{layout_.file, row.line, field.column + 1}, cause}});
    }
    return state;
}

Case CaseMapper::map(const CsvRow& row) const {
    Case result;
    if (row.fault) {
        result.problems.push_back({std::nullopt, {{layout_.file, row.line}, *row.fault}});
        return result;
    }
    if (formats::looksLikeTotals(row.cells) && !featureOfColumn(0) && !isClassColumn(0)) {
        result.problems.push_back(
            {std::nullopt, {{layout_.file, row.line}, message("This is a row of totals, not a case.")}});
        return result;
    }
    Instance instance(featureCount_, unobserved);
    for (const Field& field : features_) {
        instance[field.feature] = read(field, row, result).value_or(unobserved);
    }
    if (result.problems.empty()) {
        result.instance = std::move(instance);
    }
    bool known = labelled();
    int jointState = 0;
    for (const Field& field : classes_) {
        const int state = read(field, row, result).value_or(unobserved);
        known = known && state != unobserved;
        jointState = jointState * static_cast<int>(field.states.size()) + state;
    }
    if (known) {
        result.classState = jointState;
    }
    return result;
}

std::vector<UnknownText> CaseMapper::unknownTexts(const TextTable& table) const {
    std::vector<UnknownText> unknown;
    for (const auto* fields : {&features_, &classes_}) {
        for (const Field& field : *fields) {
            const TextTable::Column& column = table.columns[field.column];
            std::vector<int> rows(column.texts.size());
            for (int row = 0; row < table.rowCount(); ++row) {
                rows[column.cells[row]] += table.faults.contains(row) ? 0 : 1;
            }
            for (std::size_t text = 0; text < rows.size(); ++text) {
                if (rows[text] > 0 && !stateOf(field, column.texts[text])) {
                    unknown.push_back({field.variable, column.texts[text], rows[text]});
                }
            }
        }
    }
    std::ranges::stable_sort(unknown, std::greater(), &UnknownText::rows);
    return unknown;
}

bool CaseMapper::isClassColumn(int column) const {
    return std::ranges::count(classes_, column, &Field::column) > 0;
}

std::optional<int> CaseMapper::featureOfColumn(int column) const {
    const auto field = std::ranges::find(features_, column, &Field::column);
    return field == features_.end() ? std::nullopt : std::optional(field->feature);
}

} // namespace oddscope
