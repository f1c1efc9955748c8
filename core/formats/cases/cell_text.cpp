#include "core/formats/cases/cell_text.h"

#include "core/formats/encoding.h"
#include "core/formats/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oddscope {
namespace {

using namespace std::string_view_literals;

bool isWithin(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    char32_t code = lead & (lead < 0x80 ? 0x7FU : lead < 0xE0 ? 0x1FU : lead < 0xF0 ? 0x0FU : 0x07U);
    for (text.remove_prefix(1); !text.empty() && continuesCharacter(text.front()); text.remove_prefix(1)) {
        code = (code << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
    }
    return code;
}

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

char32_t smallLetter(char32_t code) {
    if (isWithin(code, U'A', U'Z') || (isWithin(code, 0xC0, 0xDE) && code != 0xD7) || isWithin(code, 0x391, 0x3AB) ||
        isWithin(code, 0x410, 0x42F)) {
        return code + 0x20;
    }
    if (isWithin(code, 0x400, 0x40F)) {
        return code + 0x50;
    }
    // Latin Extended-A alternates capital and small letters, and twice changes step.
    if (isWithin(code, 0x100, 0x137) || isWithin(code, 0x14A, 0x177)) {
        return code | 1U;
    }
    if (isWithin(code, 0x139, 0x148) || isWithin(code, 0x179, 0x17E)) {
        return code + code % 2;
    }
    constexpr char32_t finalSigma = 0x3C2;
    return code == finalSigma ? code + 1 : code;
}

/// macOS stores a letter and its accent apart.
std::optional<char32_t> withAccent(char32_t letter, char32_t accent) {
    struct Accent {
        char32_t code;
        std::u32string_view plain;
        std::u32string_view marked;
    };
    static constexpr std::array accents = {
        Accent{0x300, U"aeiou", U"àèìòù"}, Accent{0x301, U"aeiouy", U"áéíóúý"}, Accent{0x302, U"aeiou", U"âêîôû"},
        Accent{0x303, U"ano", U"ãñõ"},     Accent{0x308, U"aeiouy", U"äëïöüÿ"}, Accent{0x30A, U"a", U"å"},
        Accent{0x327, U"c", U"ç"}};
    const auto found = std::ranges::find(accents, accent, &Accent::code);
    const std::size_t at = found == accents.end() ? std::u32string_view::npos : found->plain.find(letter);
    return at == std::u32string_view::npos ? std::nullopt : std::optional(found->marked[at]);
}

/// Empty unless the cell has only what a number may have.
std::string numberText(std::string_view cell) {
    std::string text;
    while (!cell.empty()) {
        const char32_t code = plainForm(takeCharacter(cell));
        if (U"0123456789.,+-eE '"sv.find(code) == std::u32string_view::npos) {
            return {};
        }
        text += static_cast<char>(code);
    }
    return text;
}

/// Whether `whole` is like "1,234,567", with one kind of separator that is not `mark`.
bool isGrouped(std::string_view whole, char mark) {
    const std::size_t first = whole.find_first_of(".,' ");
    if (first == 0 || first > 3 || whole.front() == '0' || whole[first] == mark || (whole.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t at = first; at < whole.size(); ++at) {
        if ((at - first) % 4 == 0 ? whole[at] != whole[first] : !isWithin(whole[at], U'0', U'9')) {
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
    std::u32string key;
    for (text = trimmedCell(text); !text.empty();) {
        const char32_t code = smallLetter(plainForm(takeCharacter(text)));
        if (const auto joined = key.empty() ? std::nullopt : withAccent(key.back(), code)) {
            key.back() = *joined;
        } else if (code != U' ' || !key.ends_with(U' ')) {
            key += code;
        }
    }
    return key;
}

std::u32string foldedHeading(std::string_view text) {
    std::u32string key = folded(text);
    std::erase_if(key, [](char32_t code) { return code == U' ' || code == U'_' || code == U'-' || code == U'.'; });
    return key;
}

bool marksUnobserved(std::string_view cell) {
    static constexpr std::array marks = {""sv,     "?"sv,    "NA"sv,  "na"sv,  "N/A"sv,  "n/a"sv,
                                         "<NA>"sv, "#N/A"sv, "NaN"sv, "nan"sv, "NULL"sv, "null"sv};
    return std::ranges::find(marks, cell) != marks.end();
}

DecimalMark provenDecimalMark(std::string_view cell) {
    const std::string text = numberText(cell);
    const bool point = numberWithMark(text, '.').has_value();
    const bool comma = numberWithMark(text, ',').has_value();
    return point == comma ? DecimalMark::Unknown : point ? DecimalMark::Point : DecimalMark::Comma;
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
        return std::nullopt;
    }
    return mark == DecimalMark::Comma ? comma : point;
}

} // namespace oddscope
