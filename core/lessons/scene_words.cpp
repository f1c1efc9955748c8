#include "core/lessons/scene_words.h"

#include "core/base/error.h"
#include "core/formats/encoding.h"
#include "core/formats/text.h"
#include "core/network/names.h"
#include "core/sensitivity/entry.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cmath>

namespace oddscope::lessons {
namespace {

std::string withSingleSpaces(std::string_view text, bool outsideQuotesOnly) {
    std::string result;
    bool quoted = false;
    bool blankBefore = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        UChar32 letter = 0;
        U8_NEXT(text.data(), at, text.size(), letter);
        if (!quoted && u_isUWhiteSpace(letter) != 0) {
            blankBefore = !result.empty();
            continue;
        }
        result.append(std::exchange(blankBefore, false) ? " " : "").append(text.substr(start, at - start));
        quoted = quoted != (outsideQuotesOnly && letter == '"');
    }
    return result;
}

/// The text before and after the first `mark` outside quotation marks; nothing after it where there is none.
std::pair<std::string_view, std::optional<std::string_view>> splitAt(std::string_view text, char mark) {
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        quoted = quoted != (text[at] == '"');
        if (!quoted && text[at] == mark) {
            return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
        }
    }
    return {trimmed(text), std::nullopt};
}

std::vector<std::string_view> listIn(std::string_view text) {
    std::vector<std::string_view> items;
    if (sameWord(trimmed(text), "none")) {
        return items;
    }
    for (std::optional rest = text; rest;) {
        const auto [item, after] = splitAt(*rest, ',');
        if (!item.empty()) {
            items.push_back(item);
        }
        rest = after;
    }
    return items;
}

std::string spellList(const std::vector<std::string>& items) {
    return items.empty() ? "none" : joinNames(items, items.size());
}

} // namespace

std::string decoded(std::string_view bytes, bool* guessed) {
    std::string text;
    TextDecoder decoder;
    decoder.decode(bytes, text);
    decoder.finish(text);
    if (guessed != nullptr) {
        *guessed = decoder.guessed();
    }
    return text;
}

std::string simplified(std::string_view text) {
    return withSingleSpaces(text, false);
}

Action actionIn(std::string_view text, int line) {
    const std::size_t colon = text.find(':');
    return {lowerCase(simplified(text.substr(0, colon))),
            colon == std::string_view::npos ? "" : withSingleSpaces(text.substr(colon + 1), true), line};
}

void requireKnown(const Action& action, std::vector<std::string> allowed) {
    std::ranges::sort(allowed);
    oneOf(action.word, allowed);
    if (action.value.empty() && action.word != "compile") {
        throw InputError(message("The action “%1” needs a colon and a value after it.", action.word));
    }
}

std::size_t oneOf(std::string_view word, const std::vector<std::string>& allowed) {
    const auto found = std::ranges::find_if(allowed, [&](const std::string& each) { return sameWord(each, word); });
    if (found == allowed.end()) {
        throw InputError(message("“%1” is not one of: %2.", excerpt(word), joinNames(allowed, 80)));
    }
    return found - allowed.begin();
}

double numberIn(std::string_view word, double low, double high) {
    const auto number = parseNumber(trimmed(word));
    if (!number || *number < low || *number > high) {
        throw InputError(
            message("“%1” is not a number from %2 to %3, written with a decimal point.", excerpt(word), low, high));
    }
    return *number;
}

int wholeNumberIn(std::string_view word, int low, int high) {
    const auto number = parseNumber(trimmed(word));
    if (!number || *number < low || *number > high || *number != std::floor(*number)) {
        throw InputError(message("“%1” is not a whole number from %2 to %3.", excerpt(word), low, high));
    }
    return static_cast<int>(*number);
}

std::string nameIn(std::string_view text) {
    if (text.size() < 2 || text.front() != '"' || text.back() != '"') {
        return std::string(text);
    }
    std::string name;
    for (std::size_t at = 1; at + 1 < text.size(); at += text[at] == '"' ? 2 : 1) {
        name += text[at];
    }
    return name;
}

std::string spellName(std::string_view name) {
    if (name.find_first_of(",=|\"") == std::string_view::npos && simplified(name) == name && !name.empty() &&
        !sameWord(name, "none")) {
        return std::string(name);
    }
    std::string text = "\"";
    for (const char letter : name) {
        text.append(letter == '"' ? 2 : 1, letter);
    }
    return text + '"';
}

std::vector<int> variablesIn(const Network& network, std::string_view text) {
    std::vector<int> variables;
    for (const std::string_view item : listIn(text)) {
        const int variable = variableNamed(network, nameIn(item));
        if (std::ranges::count(variables, variable) > 0) {
            throw InputError(message("%1 is given twice.", network[variable].name));
        }
        variables.push_back(variable);
    }
    return variables;
}

std::string spellVariables(const Network& network, std::span<const int> variables) {
    std::vector<std::string> items;
    for (const int variable : variables) {
        items.push_back(spellName(network[variable].name));
    }
    return spellList(items);
}

bool givesState(std::string_view text) {
    return splitAt(text, '=').second.has_value();
}

std::vector<Observation> observationsIn(const Network& network, std::string_view text) {
    std::vector<Observation> observations;
    for (const std::string_view item : listIn(text)) {
        const auto [name, state] = splitAt(item, '=');
        if (!state) {
            throw InputError(message("\"%1\" should have the form VARIABLE=STATE.", excerpt(item)));
        }
        const int variable = variableNamed(network, nameIn(name));
        if (std::ranges::count(observations, variable, &Observation::variable) > 0) {
            throw InputError(message("%1 is given twice.", network[variable].name));
        }
        observations.push_back({variable, stateNamed(network[variable], nameIn(*state))});
    }
    return observations;
}

std::string spellObservations(const Network& network, std::span<const Observation> observations) {
    std::vector<std::string> items;
    for (const auto& [variable, state] : observations) {
        items.push_back(spellName(network[variable].name) + " = " + spellName(network[variable].states[state]));
    }
    return spellList(items);
}

TableEntry entryIn(const Network& network, std::string_view text) {
    const auto [before, after] = splitAt(text, '|');
    const auto own = observationsIn(network, before);
    if (own.size() != 1) {
        throw InputError(message("This action takes the form “%1”.", "VARIABLE = STATE | PARENT = STATE, …"));
    }
    const Variable& variable = network[own[0].variable];
    const auto given = observationsIn(network, after.value_or(""));
    const Evidence states = toEvidence(network, given);
    if (given.size() != variable.parents.size() ||
        std::ranges::any_of(variable.parents, [&](int parent) { return states[parent] == unobserved; })) {
        throw InputError(variable.parents.empty()
                             ? message("%1 has no parents, so its entries have no condition.", variable.name)
                             : message("After the “|”, give a state for each parent of %1 and no more: %2.",
                                       variable.name, joinNames(namesOf(network, variable.parents))));
    }
    return {own[0].variable, jointIndex(network, variable.parents, states), own[0].state};
}

std::string spellEntry(const Network& network, const TableEntry& entry) {
    const std::vector<Observation> own = {{entry.variable, entry.state}};
    const std::vector<Observation> given = conditionsOf(network, entry);
    return spellObservations(network, own) + (given.empty() ? "" : " | " + spellObservations(network, given));
}

} // namespace oddscope::lessons
