#include "core/formats/csv_writer.h"

#include "core/base/trim.h"

#include <algorithm>

namespace oddscope {
namespace {

bool startsFormula(std::string_view text) {
    // Spreadsheets skip blanks before they look for a formula.
    const auto first = std::ranges::find_if_not(text, isBlank);
    if (first == text.end()) {
        return false;
    }
    if (*first == '-') {
        return text.find_first_not_of("0123456789.,eE+- ") != std::string_view::npos;
    }
    return *first == '=' || *first == '+' || *first == '@';
}

bool needsQuotes(std::string_view text) {
    const auto isSpecial = [](char letter) {
        return letter == ',' || letter == '"' || letter == '\n' || letter == '\r';
    };
    return !text.empty() && (isBlank(text.front()) || isBlank(text.back()) || std::ranges::any_of(text, isSpecial));
}

void appendCell(std::string& output, std::string_view text) {
    const bool quoted = needsQuotes(text);
    if (quoted) {
        output += '"';
    }
    if (startsFormula(text)) {
        output += '\'';
    }
    if (!quoted) {
        output += text;
        return;
    }
    for (const char letter : text) {
        output.append(letter == '"' ? 2 : 1, letter);
    }
    output += '"';
}

} // namespace

std::string csvCell(std::string_view text) {
    std::string cell;
    appendCell(cell, text);
    return cell;
}

void appendCsvRow(std::string& output, std::span<const std::string> cells) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index > 0) {
            output += ',';
        }
        appendCell(output, cells[index]);
    }
    output += '\n';
}

} // namespace oddscope
