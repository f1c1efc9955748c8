#include "core/cases/reading/cell_text.h"

#include "core/formats/text.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace oddscope {
namespace {

using namespace std::string_view_literals;

bool isWithin(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

icu::UnicodeString toUnicode(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
}

/// What a typewriter would have written for a blank, a dash, a quotation mark or a full-width form.
char32_t plainForm(char32_t code) {
    if (code <= U' ' || code == 0xA0 || isWithin(code, 0x2000, 0x200B) || code == 0x202F || code == 0x3000) {
        return U' ';
    }
    if (isWithin(code, 0x2010, 0x2014) || code == 0x2212) {
        return U'-';
    }
    if (isWithin(code, 0x2018, 0x201F)) {
        return code < 0x201C ? U'\'' : U'"';
    }
    return isWithin(code, 0xFF01, 0xFF5E) ? code - 0xFEE0 : code;
}

bool isCurrencySign(char32_t code) {
    return u_charType(static_cast<UChar32>(code)) == U_CURRENCY_SYMBOL;
}

/// Empty unless the cell has only what a number may have. A currency sign before or after the digits is dropped.
std::string numberText(std::string_view cell) {
    if (!cell.empty() && isAsciiLetter(cell.front())) {
        return {};
    }
    std::string text;
    std::optional<std::size_t> currency;
    for (const icu::UnicodeString units = toUnicode(cell);
         const char16_t unit : std::u16string_view(units.getBuffer(), units.length())) {
        const char32_t code = plainForm(unit);
        if (U"0123456789.,+-eE '"sv.find(code) != std::u32string_view::npos) {
            text += code == U' ' && currency == text.size() ? "" : std::string(1, static_cast<char>(code));
        } else if (!currency && isCurrencySign(code)) {
            text = std::string(trimmed(text));
            currency = text.size();
        } else {
            return {};
        }
    }
    const bool leads = currency == 0U || (currency == 1U && (text.front() == '-' || text.front() == '+'));
    return !currency || leads || currency == text.size() ? text : std::string();
}

/// Whether `whole` is like "1,234,567", with one kind of separator that is not `mark`.
bool isGrouped(std::string_view whole, char mark) {
    const std::size_t first = whole.find_first_of(".,' ");
    if (first == 0 || first > 3 || whole.front() == '0' || whole[first] == mark || (whole.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t at = first; at < whole.size(); ++at) {
        if ((at - first) % 4 == 0 ? whole[at] != whole[first] : !isAsciiDigit(whole[at])) {
            return false;
        }
    }
    return true;
}

std::optional<double> numberWithMark(std::string text, char mark) {
    const std::size_t begin = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(text.find(mark), text.size());
    if (const std::string_view whole = std::string_view(text).substr(begin, end - begin); isGrouped(whole, mark)) {
        const char separator = whole[whole.find_first_of(".,' ")];
        const auto last = text.begin() + static_cast<std::ptrdiff_t>(end);
        text.erase(std::remove(text.begin(), last, separator), last);
    }
    if (mark == ',' && text.find('.') != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace(text, mark, '.');
    const std::optional<double> number = text.empty() ? std::nullopt : parseNumber(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

} // namespace

std::string_view trimmedCell(std::string_view text) {
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    for (std::size_t before = SIZE_MAX; text.size() < before;) {
        text = trimmed(text);
        before = text.size();
        if (text.empty() || (isAscii(text.front()) && isAscii(text.back()))) {
            break;
        }
        for (const std::string_view blank : {"\u00A0"sv, "\u200B"sv, "\u202F"sv, "\u3000"sv, "\uFEFF"sv}) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::u32string folded(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString composed =
        icu::Normalizer2::getNFCInstance(status)->normalize(toUnicode(trimmedCell(text)), status);
    std::u32string key;
    for (int at = 0; at < composed.length(); at = composed.moveIndex32(at, 1)) {
        // Simple folding keeps "Maße" and "Masse" apart.
        const auto code = static_cast<char32_t>(
            u_foldCase(static_cast<UChar32>(plainForm(composed.char32At(at))), U_FOLD_CASE_DEFAULT));
        if (code != U' ' || !key.ends_with(U' ')) {
            key += code;
        }
    }
    return key;
}

std::u32string foldedValue(std::string_view text) {
    std::u32string key = folded(text);
    if (key.size() > 1 && key.back() == U'.') {
        key.pop_back();
    }
    return key;
}

std::u32string foldedHeading(std::string_view text) {
    std::u32string key = folded(text);
    std::erase_if(key, [](char32_t code) { return code == U' ' || code == U'_' || code == U'-' || code == U'.'; });
    return key;
}

bool marksUnobserved(std::string_view cell) {
    static constexpr std::array marks = {""sv,     "?"sv,    "*"sv,   "NA"sv,  "na"sv,   "N/A"sv, "n/a"sv,
                                         "<NA>"sv, "#N/A"sv, "NaN"sv, "nan"sv, "NULL"sv, "null"sv};
    return std::ranges::find(marks, cell) != marks.end();
}

DecimalMark provenDecimalMark(std::string_view cell) {
    const std::string text = numberText(cell);
    const bool point = numberWithMark(text, '.').has_value();
    const bool comma = numberWithMark(text, ',').has_value();
    return point == comma ? DecimalMark::Unknown : point ? DecimalMark::Point : DecimalMark::Comma;
}

bool isAmbiguousNumber(std::string_view cell) {
    // Few cells have a mark before exactly three digits, and this is asked of every cell.
    const std::size_t mark = cell.find_first_of(".,");
    if (mark == std::string_view::npos ||
        std::min(cell.find_first_not_of("0123456789", mark + 1), cell.size()) != mark + 4) {
        return false;
    }
    return cellNumber(cell, DecimalMark::Point) != cellNumber(cell, DecimalMark::Comma);
}

char32_t currencySign(std::string_view cell) {
    const std::u32string codes = parseNumber(cell) ? std::u32string() : folded(cell);
    const auto sign = std::ranges::find_if(codes, isCurrencySign);
    return sign == codes.end() ? 0 : *sign;
}

std::optional<double> cellNumber(std::string_view cell, DecimalMark mark) {
    if (const auto plain = cell.empty() || mark == DecimalMark::Comma ? std::nullopt : parseNumber(cell)) {
        return std::isfinite(*plain) ? plain : std::nullopt;
    }
    const std::string text = numberText(cell);
    const std::optional<double> point = numberWithMark(text, '.');
    const std::optional<double> comma = numberWithMark(text, ',');
    if (!point || !comma || point == comma) {
        return point ? point : comma;
    }
    if (mark == DecimalMark::Unknown && text.find(',') != std::string::npos) {
        // Those who put the sign first also group with commas.
        return currencySign(cell.substr(0, cell.find_first_of("0123456789"))) != 0 ? point : std::nullopt;
    }
    return mark == DecimalMark::Comma ? comma : point;
}

} // namespace oddscope
