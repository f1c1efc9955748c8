#include "core/formats/writers/legal_names.h"

#include "core/formats/encoding.h"
#include "core/formats/text.h"

#include <algorithm>
#include <numeric>

namespace oddscope::formats {
namespace {

bool isLetter(char letter) {
    return isAsciiLetter(letter) || static_cast<unsigned char>(letter) >= 0x80;
}

std::string identifier(std::string_view name, bool (*allowed)(char)) {
    std::string result;
    for (const char letter : name) {
        if (allowed(letter) || (letter >= '0' && letter <= '9')) {
            result += letter;
        } else if (!continuesCharacter(letter)) {
            result += '_';
        }
    }
    return !result.empty() && allowed(result.front()) ? result : 'x' + result;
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

std::string anyName(std::string_view name) {
    std::string result(name.empty() ? "x" : name);
    std::ranges::replace(result, '\0', ' ');
    return result;
}

std::string plainName(std::string_view name) {
    std::string result = anyName(trimmed(name));
    std::ranges::replace_if(result, isBlank, ' ');
    return result;
}

std::string asciiIdentifier(std::string_view name) {
    return identifier(name, isAsciiLetter);
}

std::string unicodeIdentifier(std::string_view name) {
    return identifier(name, isLetter);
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
