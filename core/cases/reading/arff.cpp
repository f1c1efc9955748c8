#include "core/cases/reading/arff.h"

#include "core/cases/reading/csv_rows.h"
#include "core/formats/size_limits.h"
#include "core/formats/text.h"

#include <algorithm>
#include <cmath>

namespace oddscope::formats {
namespace {

/// Each `take` function removes what it reads from the front of `rest`, with the blanks around it.

bool arffLineEnds(std::string_view rest) {
    return rest.empty() || rest.front() == '%';
}

bool takeSymbol(std::string_view& rest, char symbol) {
    const bool there = rest.starts_with(symbol);
    rest = trimmed(rest.substr(there ? 1 : 0));
    return there;
}

std::optional<std::string> takeQuoted(std::string_view& rest) {
    if (!rest.starts_with('\'') && !rest.starts_with('"')) {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t at = 1; at < rest.size(); ++at) {
        if (rest[at] == rest.front()) {
            rest = trimmed(rest.substr(at + 1));
            // Weka's names for intervals have a second pair of quotation marks.
            const bool twice = text.size() > 2 && text.front() == '\'' && text.back() == '\'';
            return std::string(trimmedCell(twice ? text.substr(1, text.size() - 2) : text));
        }
        if (rest[at] == '\\' && at + 1 < rest.size()) {
            const char escaped = rest[++at];
            text += escaped == 'n' ? '\n' : escaped == 'r' ? '\r' : escaped == 't' ? '\t' : escaped;
        } else {
            text += rest[at];
        }
    }
    return std::nullopt;
}

/// Empty for the bare "?" of a missing value.
std::string takeValue(std::string_view& rest, std::string_view ends) {
    if (std::optional<std::string> quoted = takeQuoted(rest)) {
        return std::move(*quoted);
    }
    // A comment needs a blank before it here, so that "50%" stays whole.
    std::size_t end = 0;
    while (end < rest.size() && ends.find(rest[end]) == std::string_view::npos &&
           !(end > 0 && rest[end] == '%' && isBlank(rest[end - 1]))) {
        ++end;
    }
    const std::string_view word = trimmedCell(rest.substr(0, end));
    rest = trimmed(rest.substr(end));
    return std::string(word == "?" ? "" : word);
}

std::string takeWord(std::string_view& rest) {
    return takeValue(rest, " \t,{}");
}

/// Commas separate the values, which may then hold blanks. Blanks do where there is no comma.
void takeValues(std::string_view& rest, std::vector<std::string>& values) {
    const bool commas = rest.substr(0, rest.find(" %")).find(',') != std::string_view::npos;
    while (!arffLineEnds(rest) && rest.front() != '{' && rest.front() != '}') {
        values.push_back(commas ? takeValue(rest, ",{}") : takeWord(rest));
        takeSymbol(rest, ',');
    }
}

} // namespace

bool looksLikeArff(std::string_view head) {
    for (head = trimmed(head); head.starts_with('%');) {
        head = trimmed(head.substr(std::min(head.find_first_of("\r\n"), head.size())));
    }
    const std::string_view word = head.substr(0, head.find_first_of(" \t\r\n"));
    return sameWord(word, "@relation") || sameWord(word, "@attribute");
}

bool ArffParser::declare(std::string_view line, int lineNumber, CsvLayout& layout) {
    std::string_view rest = trimmed(line);
    if (arffLineEnds(rest)) {
        return true;
    }
    const Place place{layout.file, lineNumber};
    const std::string keyword = lowerCase(takeWord(rest));
    if (keyword == "@attribute") {
        declareAttribute(rest, place, layout);
    } else if (keyword == "@data") {
        if (attributes_.empty()) {
            throw FileError(place, message("The table is empty."));
        }
        if (makeUnique(layout.columns)) {
            layout.warnings.push_back(
                {place, message("Some columns have the same name. The later ones were numbered.")});
        }
        return false;
    } else if (keyword != "@relation" && !keyword.starts_with("@input") && !keyword.starts_with("@output")) {
        throw FileError(place, message("Expected \"%1\" but found \"%2\".", "@attribute", excerpt(line)));
    }
    return true;
}

void ArffParser::declareAttribute(std::string_view rest, const Place& place, CsvLayout& layout) {
    if (attributes_.size() == limits::tableColumns) {
        throw FileError(place, message("The table has more than %1 columns.", limits::tableColumns));
    }
    Attribute attribute{takeWord(rest)};
    if (attribute.name.empty()) {
        throw FileError(place, message("Expected a name but found \"%1\".", excerpt(rest)));
    }
    if (takeSymbol(rest, '{')) {
        std::vector<std::string> listed;
        takeValues(rest, listed);
        if (!takeSymbol(rest, '}')) {
            throw FileError(place, message("Expected \"%1\" but found \"%2\".", "}", excerpt(rest)));
        }
        if (valueCount_ += listed.size(); valueCount_ > limits::states) {
            throw FileError(place, message("This list is longer than the limit of %1 items.", limits::states));
        }
        attribute.omitted = listed.empty() ? "" : listed.front();
        for (const std::string& value : listed) {
            if (attribute.values.insert(value).second && !layout.isMissing(value)) {
                layout.declaredValues[static_cast<int>(attributes_.size())].push_back(value);
            }
        }
    } else if (const std::string type = lowerCase(takeValue(rest, " \t["));
               type == "numeric" || type == "real" || type == "integer") {
        attribute.numeric = true;
        attribute.omitted = "0";
    } else if (type != "string" && type != "date") {
        throw FileError(place, message("%1 has the type \"%2\". Oddscope reads lists of values, numbers, strings and "
                                       "dates.",
                                       excerpt(attribute.name), excerpt(type)));
    }
    layout.headerLine = attributes_.empty() ? place.line : layout.headerLine;
    layout.columns.push_back(attribute.name);
    attributes_.push_back(std::move(attribute));
}

std::optional<Message> ArffParser::readSparse(std::string_view& rest, std::vector<std::string>& cells) const {
    for (const Attribute& attribute : attributes_) {
        cells.push_back(attribute.omitted);
    }
    while (!takeSymbol(rest, '}')) {
        const std::string_view entry = rest;
        const std::optional<double> index = parseNumber(takeWord(rest));
        if (!index || *index < 0 || *index >= static_cast<double>(cells.size()) || *index != std::floor(*index)) {
            return message("Expected the number of a column, from 0 to %1, but found \"%2\".", cells.size() - 1,
                           excerpt(entry));
        }
        cells[static_cast<std::size_t>(*index)] = takeValue(rest, ",}");
        takeSymbol(rest, ',');
    }
    takeSymbol(rest, ',');
    return std::nullopt;
}

std::optional<Message> ArffParser::check(const std::vector<std::string>& cells, const CsvLayout& layout) const {
    if (cells.size() < attributes_.size() || usedWidth(cells) > attributes_.size()) {
        return message("The table has %1 columns, but this row has %2.", attributes_.size(), cells.size());
    }
    for (std::size_t column = 0; column < attributes_.size(); ++column) {
        const Attribute& attribute = attributes_[column];
        const std::string& cell = cells[column];
        const bool allowed = attribute.numeric ? parseNumber(cell).has_value()
                                               : attribute.values.empty() || attribute.values.contains(cell);
        if (!allowed && !layout.isMissing(cell)) {
            return message("Column %1 has \"%2\", which its declaration does not allow.", excerpt(attribute.name),
                           excerpt(cell));
        }
    }
    return std::nullopt;
}

std::optional<Message> ArffParser::readCase(std::string_view line, const CsvLayout& layout,
                                            std::vector<std::string>& cells) {
    cells.clear();
    std::string_view rest = trimmed(line);
    if (arffLineEnds(rest)) {
        return std::nullopt;
    }
    std::optional<Message> fault;
    if (takeSymbol(rest, '{')) {
        fault = readSparse(rest, cells);
    } else {
        takeValues(rest, cells);
    }
    if (!fault && takeSymbol(rest, '{')) {
        weighted_ = parseNumber(takeWord(rest)) != 1.0 || weighted_;
        takeSymbol(rest, '}');
    }
    if (!fault) {
        fault = arffLineEnds(rest) ? check(cells, layout)
                                   : message("Expected \"%1\" but found \"%2\".", ",", excerpt(rest));
    }
    cells.resize(attributes_.size());
    return fault;
}

} // namespace oddscope::formats
