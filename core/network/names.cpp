#include "core/network/names.h"

#include "core/base/ascii.h"
#include "core/base/error.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace oddscope {
namespace {

int editDistance(std::string_view a, std::string_view b) {
    // A typing slip shows in the first letters, and the cost is quadratic.
    constexpr std::size_t longest = 200;
    a = a.substr(0, longest);
    b = b.substr(0, longest);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t at = 0; at < b.size(); ++at) {
            const int replaced = diagonal + (asciiSmall(letter) == asciiSmall(b[at]) ? 0 : 1);
            diagonal = row[at + 1];
            row[at + 1] = std::min({replaced, diagonal + 1, row[at] + 1});
        }
    }
    return row.back();
}

} // namespace

int nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    std::vector<int> distances;
    for (const std::string& candidate : candidates) {
        distances.push_back(editDistance(name, candidate));
    }
    return static_cast<int>(std::ranges::min_element(distances) - distances.begin());
}

int variableNamed(const Network& network, std::string_view name) {
    if (const auto found = network.find(name)) {
        return *found;
    }
    if (network.variables.empty()) {
        throw InputError(message("There is no variable \"%1\": the network is empty.", name));
    }
    std::vector<std::string> names;
    std::vector<std::string> labels;
    for (const Variable& variable : network.variables) {
        names.push_back(variable.name);
        labels.push_back(variable.label);
    }
    const auto labelled = std::ranges::find(labels, name);
    const auto nearest = labelled != labels.end() ? labelled - labels.begin() : nearestName(name, names);
    throw InputError(message("There is no variable \"%1\". Did you mean \"%2\"? The variables are: %3", name,
                             names[nearest], joinNames(names, 80)));
}

int stateNamed(const Variable& variable, std::string_view name) {
    const auto found = std::ranges::find(variable.states, name);
    if (found == variable.states.end()) {
        throw InputError(message("%1 has no state \"%2\". Did you mean \"%3\"? Its states are: %4", variable.name, name,
                                 variable.states[nearestName(name, variable.states)], joinNames(variable.states, 80)));
    }
    return static_cast<int>(found - variable.states.begin());
}

Observation parseObservation(const Network& network, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(message("\"%1\" should have the form VARIABLE=STATE.", text));
    }
    const int variable = variableNamed(network, text.substr(0, equals));
    return {variable, stateNamed(network[variable], text.substr(equals + 1))};
}

std::vector<std::string> displayNames(const Network& network) {
    const auto shown = [](const Variable& variable) -> const std::string& {
        return variable.label.empty() ? variable.name : variable.label;
    };
    std::unordered_map<std::string_view, int> uses;
    for (const Variable& variable : network.variables) {
        ++uses[shown(variable)];
    }
    std::vector<std::string> names;
    for (const Variable& variable : network.variables) {
        const std::string& text = shown(variable);
        names.push_back(uses[text] > 1 && text != variable.name ? text + " (" + variable.name + ")" : text);
    }
    return names;
}

std::vector<std::string> namesOf(const Network& network, std::span<const int> variables) {
    std::vector<std::string> names;
    for (const int variable : variables) {
        names.push_back(network[variable].name);
    }
    return names;
}

} // namespace oddscope
