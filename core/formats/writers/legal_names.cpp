#include "core/formats/writers/legal_names.h"

#include "core/formats/parsing/real_names.h"
#include "core/formats/text.h"

#include <unicode/translit.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

namespace oddscope::formats {
namespace {

bool isLetter(char letter) {
    return isAsciiLetter(letter) || static_cast<unsigned char>(letter) >= 0x80;
}

bool isWordCharacter(char letter) {
    return isAsciiLetter(letter) || isAsciiDigit(letter) || letter == '_';
}

/// "Größe" becomes "Grosse", and "天气" "tian qi". What has no Latin spelling stays.
std::string inLatinLetters(std::string_view name) {
    if (std::ranges::all_of(name, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; })) {
        return std::string(name);
    }
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::Transliterator> transliterator(
        icu::Transliterator::createInstance("Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
    icu::UnicodeString text = icu::UnicodeString::fromUTF8({name.data(), static_cast<int>(name.size())});
    text.findAndReplace(u"≤", u"<=").findAndReplace(u"≥", u">=");
    if (transliterator) {
        transliterator->transliterate(text);
    }
    std::string result;
    return text.toUTF8String(result);
}

/// The words of the name joined by underscores. Signs become words, so that "<5" and ">5" stay apart.
std::string joinedWords(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signs{
        {{"<=", "le"}, {">=", "ge"}, {"<", "lt"}, {">", "gt"}, {"%", "pct"}, {"+", "plus"}}};
    std::string result;
    bool gap = false;
    const auto add = [&](std::string_view part, bool apart) {
        result.append((gap || apart) && !result.empty() ? "_" : "").append(part);
        gap = apart;
    };
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::string_view rest = name.substr(at);
        const auto sign = std::ranges::find_if(signs, [&](const auto& pair) { return rest.starts_with(pair.first); });
        if (isWordCharacter(name[at])) {
            add(rest.substr(0, 1), false);
        } else if (sign != signs.end()) {
            add(sign->second, true);
            at += sign->first.size() - 1;
        } else if (name[at] == '-' && (at == 0 || gap) && rest.size() > 1 && isAsciiDigit(rest[1])) {
            add("minus", true);
        } else {
            gap = true;
        }
    }
    return result;
}

std::string asciiIdentifier(std::string_view name, std::initializer_list<std::string_view> keywords) {
    const std::string words = harmlessText(joinedWords(inLatinLetters(name)));
    const bool keyword = std::ranges::count(keywords, words) > 0;
    return (words.empty() || !isAsciiLetter(words.front()) ? "x" : "") + words + (keyword ? "_" : "");
}

/// Names that are legal already keep their spelling; the others give way to them.
std::vector<std::string> legalNames(const std::vector<std::string>& names, NameRule rule) {
    std::vector<std::string> legal(names.size());
    std::ranges::transform(names, legal.begin(), rule);
    if (legal == names) {
        return legal;
    }
    std::vector<std::size_t> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(legal[index] != names[index], index); });
    std::vector<std::string> unique(names.size());
    std::ranges::transform(order, unique.begin(), [&](std::size_t index) { return legal[index]; });
    makeUnique(unique);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        legal[order[rank]] = std::move(unique[rank]);
    }
    return legal;
}

} // namespace

std::string plainName(std::string_view name) {
    std::string result(trimmed(name));
    std::ranges::replace_if(result, isBlank, ' ');
    return result.empty() ? "x" : result;
}

std::string unicodeIdentifier(std::string_view name) {
    std::string result(name);
    std::ranges::replace_if(result, [](char letter) { return !isLetter(letter) && !isAsciiDigit(letter); }, '_');
    return !result.empty() && isLetter(result.front()) ? result : 'x' + result;
}

std::string bifIdentifier(std::string_view name) {
    return asciiIdentifier(name, {"network", "property", "type", "discrete", "continuous", "table", "default"});
}

std::string netIdentifier(std::string_view name) {
    return asciiIdentifier(name, {"net", "class", "node", "potential", "discrete", "continuous", "decision", "utility",
                                  "function", "instance", "temporal", "data", "experience", "fading", "states"});
}

std::string bifState(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, isAsciiDigit) ? std::string(name) : bifIdentifier(name);
}

std::string netState(std::string_view name) {
    std::string result;
    for (const char letter : inLatinLetters(name)) {
        if (letter == '%') {
            result += " pct";
        } else if (static_cast<unsigned char>(letter) < 0x7F) {
            result += letter;
        }
    }
    result = harmlessText(result);
    // bnlearn ends the list at the first closing parenthesis. "[0, 1[" is the other way to write an open interval.
    const bool interval = result.find_first_of("([") == 0 && result.find(',') != std::string::npos;
    if (result.find(')') != std::string::npos) {
        std::ranges::replace(result, '(', interval ? ']' : '[');
        std::ranges::replace(result, ')', interval ? '[' : ']');
    }
    return plainName(result);
}

Network withLegalNames(Network network, NameRule variableRule, NameRule stateRule, Losses& losses) {
    std::vector<std::string> names(network.size());
    std::ranges::transform(network.variables, names.begin(), &Variable::name);
    names = legalNames(names, variableRule);

    std::vector<std::string> renamed;
    std::vector<std::string> withRenamedStates;
    for (int index = 0; index < network.size(); ++index) {
        Variable& variable = network[index];
        if (std::vector<std::string> states = legalNames(variable.states, stateRule); states != variable.states) {
            withRenamedStates.push_back(variable.name);
            variable.states = std::move(states);
        }
        if (names[index] != variable.name) {
            renamed.push_back(variable.name + " → " + names[index]);
            variable.label = variable.label.empty() ? variable.name : variable.label;
            variable.name = names[index];
        }
    }
    constexpr std::size_t mostListed = 8;
    if (!renamed.empty()) {
        losses.push_back(message("This format does not allow some names of variables, which were changed: %1.",
                                 joinNames(renamed, mostListed)));
    }
    if (!withRenamedStates.empty()) {
        losses.push_back(message("This format does not allow some names of states, which were changed in: %1.",
                                 joinNames(withRenamedStates, mostListed)));
    }
    return network;
}

} // namespace oddscope::formats
