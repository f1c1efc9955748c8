#include "core/learn/state_order.h"

#include "core/base/ascii.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>
#include <tuple>

namespace oddscope {
namespace {

/// A blank parts the steps of a scale, and a bar the words for one step. Words are as squeezed() leaves them.
constexpr std::array commonScales{
    "january|jan|januar february|feb|februar march|mar|märz april|apr may|mai june|jun|juni july|jul|juli august|aug "
    "september|sep|sept october|oct|oktober|okt november|nov december|dec|dezember|dez",
    "monday|mon|montag tuesday|tue|tues|dienstag wednesday|wed|mittwoch thursday|thu|thur|thurs|donnerstag "
    "friday|fri|freitag saturday|sat|samstag sunday|sun|sonntag",
    "spring|frühling|春 summer|sommer|夏 autumn|fall|herbst|秋 winter|冬",
    "morning noon|midday afternoon evening night",
    "none|zero|absent|keine|无 verylow|vlow|lowest|sehrniedrig low|lo|lower|niedrig|gering|低|ltnorm|ltnormal|"
    "belownormal|belowaverage|decreased|reduced medium|med|mid|middle|moderate|intermediate|average|normal|norm|mittel|"
    "中|正常 elevated|increased|erhöht high|hi|higher|upper|hoch|高|gtnorm|gtnormal|abovenormal|aboveaverage "
    "veryhigh|vhigh|highest|sehrhoch",
    "none|no|absent|normal|keine|无 minimal|trace mild|minor|slight|light|weak|leicht|轻|轻度 "
    "moderate|medium|mittel|中|中度 severe|major|heavy|strong|serious|schwer|stark|重|重度 "
    "verysevere|profound|critical|extreme",
    "tiny|verysmall|xs small|little|s|klein|小 medium|med|m|mittel|中 large|big|l|groß|大 verylarge|huge|xl xxl",
    "short|kurz medium|average|mittel long|tall|lang",
    "slow medium|moderate|normal fast",
    "easy medium|moderate|normal hard|difficult",
    "freezing cold|kalt cool|kühl mild|temperate|normal warm hot|heiß",
    "baby|infant child|kind teen|teenager|adolescent young|youth|jung adult|middle|middleaged old|senior|elderly|alt",
    "never|nie rarely|seldom|selten occasionally sometimes|manchmal often|frequently|oft usually|veryoften "
    "always|immer",
    "never yearly monthly weekly daily",
    "stronglydisagree disagree somewhatdisagree neutral|undecided|neitheragreenordisagree somewhatagree agree "
    "stronglyagree",
    "verydissatisfied dissatisfied|unsatisfied neutral satisfied verysatisfied",
    "verybad|verypoor|terrible bad|poor|unacceptable|unacc|schlecht|差 fair|average|ok|acceptable|acc|medium|mittel|中 "
    "good|gut|良 verygood|vgood|sehrgut excellent|优",
    "no|nein maybe|vielleicht yes|ja",
    "negative neutral positive",
    "zero|none one two three four five six seven eight nine ten eleven twelve",
    "first second third fourth fifth sixth",
    "i ii iii iv v vi vii viii ix x"};

/// In small letters, and without what joins words.
std::string squeezed(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (std::string_view(" _-.").find(letter) == std::string_view::npos) {
            result += asciiSmall(letter);
        }
    }
    return result;
}

/// Where the word stands in a list that blanks and bars divide.
std::optional<std::size_t> placeInList(std::string_view list, std::string_view word) {
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find_first_of(" |", start), list.size());
        if (list.substr(start, end - start) == word) {
            return start;
        }
        start = end + 1;
    }
    return std::nullopt;
}

struct NumberInName {
    std::string stem; ///< what stands before it, unless that only compares: "stage" in "stage 2"
    double number = 0;
    int side = 0; ///< negative for "under 5", and positive for "over 5"

    bool operator<(const NumberInName& other) const {
        return std::tie(stem, number, side) < std::tie(other.stem, other.number, other.side);
    }
};

/// `text` starts with a digit. A comma before exactly three digits groups them.
double leadingNumber(std::string_view text) {
    std::string digits;
    std::size_t at = 0;
    for (; at < text.size() && (isAsciiDigit(text[at]) || text[at] == '.' || text[at] == ','); ++at) {
        const std::size_t following = std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
        if (text[at] != ',' || following != 3) {
            digits += text[at] == ',' ? '.' : text[at];
        }
    }
    double number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view rest = text.substr(at);
    const bool thousands =
        (rest.starts_with('k') || rest.starts_with('K')) && (rest.size() == 1 || !isAsciiLetter(rest[1]));
    return thousands ? 1000 * number : number;
}

std::optional<NumberInName> numberIn(std::string_view name) {
    const std::size_t digit = name.find_first_of("0123456789");
    if (digit == std::string_view::npos) {
        return std::nullopt;
    }
    const bool negative = digit > 0 && name[digit - 1] == '-' && (digit == 1 || !isAsciiLetter(name[digit - 2]));
    NumberInName result{squeezed(name.substr(0, digit)), (negative ? -1 : 1) * leadingNumber(name.substr(digit))};
    const auto hasOneOf = [&](std::initializer_list<std::string_view> signs) {
        return std::ranges::any_of(signs, [&](auto sign) { return result.stem.find(sign) != std::string::npos; });
    };
    const bool below = hasOneOf({"<", "≤", "under", "below", "less", "upto", "unter", "(inf"}) ||
                       placeInList("lt le bis", result.stem);
    const bool above = hasOneOf({">", "≥", "over", "above", "more", "greater", "atleast", "über"}) ||
                       placeInList("gt ge ab", result.stem);
    result.side = below ? -1 : above ? 1 : 0;
    if (below || above || std::ranges::none_of(result.stem, isAsciiLetter) ||
        placeInList("from between", result.stem)) {
        result.stem.clear();
    }
    return result;
}

bool orderByScale(std::vector<std::string>& names) {
    const auto fitting = [&](std::string_view scale) {
        return std::ranges::count_if(names,
                                     [&](const auto& name) { return placeInList(scale, squeezed(name)).has_value(); });
    };
    const std::string_view scale = std::ranges::max(commonScales, {}, fitting);
    if (fitting(scale) < 2 || 4 * fitting(scale) < 3 * std::ssize(names)) {
        return false;
    }
    std::ranges::stable_sort(
        names, {}, [&](const std::string& name) { return placeInList(scale, squeezed(name)).value_or(scale.size()); });
    return true;
}

using DateInName = std::array<int, 3>; ///< year, month and day

/// `form` gives the order of the parts, as "dmy" does for "31.1.2024" and "31 Jan 2024".
std::optional<DateInName> dateIn(std::string_view name, std::string_view form) {
    constexpr std::string_view marks = " ./-,";
    constexpr std::string_view months = commonScales.front();
    DateInName date{};
    for (const char kind : form) {
        const std::string_view part = name.substr(0, name.find_first_of(marks));
        name.remove_prefix(std::min(name.find_first_not_of(marks, part.size()), name.size()));
        int& number = date[std::string_view("ymd").find(kind)];
        if (const auto place = kind == 'm' ? placeInList(months, squeezed(part)) : std::nullopt) {
            number = 1 + static_cast<int>(std::ranges::count(months.substr(0, *place), ' '));
        } else if (std::ranges::all_of(part, isAsciiDigit)) {
            std::from_chars(part.data(), part.data() + part.size(), number);
        }
    }
    const auto [year, month, day] = date;
    const bool fits = year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return fits && name.empty() ? std::optional(date) : std::nullopt;
}

/// Only where every form that fits all the names gives one order, which it need not for 1/2/2024 and 2/1/2024.
bool orderByDates(std::vector<std::string>& names) {
    std::optional<std::vector<std::string>> ordered;
    for (const std::string_view form : {"ymd", "dmy", "mdy"}) {
        const auto dateOf = [form](const std::string& name) { return dateIn(name, form); };
        const auto fits = [&](const std::string& name) {
            const bool hasDayFirst = isAsciiDigit(name[0]) && name.find('.') != std::string::npos;
            return dateOf(name) && !(form == "mdy" && hasDayFirst);
        };
        if (std::ranges::all_of(names, fits)) {
            std::vector<std::string> sorted = names;
            std::ranges::stable_sort(sorted, {}, dateOf);
            if (ordered && *ordered != sorted) {
                return false;
            }
            ordered = std::move(sorted);
        }
    }
    names = ordered.value_or(names);
    return ordered.has_value();
}

void orderByNumbers(std::vector<std::string>& names) {
    const auto numbered = std::ranges::count_if(names, [](const auto& name) { return numberIn(name).has_value(); });
    if (numbered < 2 || 2 * numbered < std::ssize(names)) {
        return;
    }
    std::ranges::stable_sort(names, std::less(), [](const std::string& name) {
        const std::optional<NumberInName> number = numberIn(name);
        const int group = number ? 1 : placeInList("none never zero", squeezed(name)) ? 0 : 2;
        return std::pair(group, number.value_or(NumberInName()));
    });
}

} // namespace

std::vector<std::string> inSensibleOrder(std::vector<std::string> names) {
    if (!orderByScale(names) && !orderByDates(names)) {
        orderByNumbers(names);
    }
    return names;
}

} // namespace oddscope
