#include "core/cases/reading/sheet_cells.h"

#include "core/base/message.h"
#include "core/formats/encoding.h"
#include "core/formats/parsing/xml.h"
#include "core/formats/text.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>

namespace oddscope::formats {
namespace {

/// Excel spells a control character as _x000D_, and so an underscore before such a spelling as _x005F_.
std::string withoutSheetEscapes(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view escape = text.substr(at, length);
        unsigned char letter = text[at];
        if (escape.size() == length && escape.starts_with("_x00") && escape.ends_with('_') &&
            std::from_chars(&escape[4], &escape[6], letter, 16).ptr == &escape[6]) {
            at += length - 1;
        } else {
            letter = text[at];
        }
        result += letter < ' ' ? ' ' : static_cast<char>(letter);
    }
    return validUtf8(result);
}

/// The text may come in runs of several fonts. Its reading aids, in rPh, are no part of it.
std::string richText(pugi::xml_node holder) {
    std::string text;
    for (const pugi::xml_node child : holder.children()) {
        const pugi::xml_node piece = isNamed(child, "r") ? childNamed(child, "t") : child;
        if (isNamed(piece, "t")) {
            text += piece.first_child().empty() ? " " : piece.child_value(); // the parser drops a lone blank
        }
    }
    return withoutSheetEscapes(text);
}

/// Whether a number format such as "dd/mm/yyyy" has a letter of a date or a time outside its literal text.
bool formatShowsTime(std::string_view code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else if (std::string_view("dmyhsDMYHS").find(code[at]) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

bool builtInFormatShowsTime(int id) {
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
}

std::string twoDigits(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

std::string timeText(double serial, bool from1904) {
    using namespace std::chrono;
    constexpr std::int64_t secondsPerDay = 86'400;
    const std::int64_t total = std::llround(serial * secondsPerDay);
    const std::int64_t dayNumber = total / secondsPerDay;
    const std::int64_t clock = total % secondsPerDay;
    std::string time = twoDigits(clock / 3600) + ':' + twoDigits(clock / 60 % 60) + ':' + twoDigits(clock % 60);
    if (dayNumber == 0) {
        return time;
    }
    // Excel counts a 29 February 1900, which never was.
    const sys_days origin = from1904 ? year(1904) / 1 / 1 : year(1899) / 12 / (dayNumber < 60 ? 31 : 30);
    const year_month_day date(origin + days(dayNumber));
    return std::to_string(static_cast<int>(date.year())) + '-' + twoDigits(static_cast<unsigned>(date.month())) + '-' +
           twoDigits(static_cast<unsigned>(date.day())) + (clock == 0 ? "" : ' ' + time);
}

} // namespace

void SheetCells::readStrings(pugi::xml_node root) {
    for (const pugi::xml_node item : childrenNamed(root, "si")) {
        strings_.push_back(richText(item));
    }
}

void SheetCells::readStyles(pugi::xml_node root) {
    std::map<int, bool> own;
    for (const pugi::xml_node format : childrenNamed(childNamed(root, "numFmts"), "numFmt")) {
        own[format.attribute("numFmtId").as_int()] = formatShowsTime(format.attribute("formatCode").value());
    }
    for (const pugi::xml_node style : childrenNamed(childNamed(root, "cellXfs"), "xf")) {
        const int id = style.attribute("numFmtId").as_int();
        showsTime_.push_back(own.contains(id) ? own[id] : builtInFormatShowsTime(id));
    }
}

std::string SheetCells::text(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    if (type == "inlineStr") {
        return richText(childNamed(cell, "is"));
    }
    const pugi::xml_node value = childNamed(cell, "v");
    std::string stored = withoutSheetEscapes(value.child_value());
    if (stored.empty()) {
        return stored;
    }
    if (type == "s") {
        const std::size_t index = value.text().as_ullong();
        return index < strings_.size() ? strings_[index] : "#REF!";
    }
    if (type == "b") {
        return value.text().as_bool() ? "TRUE" : "FALSE";
    }
    return type.empty() || type == "n" ? numberText(std::move(stored), cell.attribute("s").as_uint()) : stored;
}

std::string SheetCells::numberText(std::string stored, std::size_t style) const {
    constexpr double lastDay = 2'958'465; // of the year 9999
    constexpr std::size_t exactDigits = 15;
    const std::optional<double> number = parseNumber(stored);
    if (number && style < showsTime_.size() && showsTime_[style] && *number >= 0 && *number <= lastDay) {
        return timeText(*number, datesFrom1904_);
    }
    // Excel stores 5.1 as 5.0999999999999996.
    if (number && stored.size() > exactDigits && stored.find('.') != std::string::npos) {
        stored = formatNumber(*number);
    }
    std::ranges::replace(stored, '.', decimalMark_);
    return stored;
}

} // namespace oddscope::formats
