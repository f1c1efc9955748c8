#include "core/formats/parsing/conventions.h"

#include "core/formats/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddscope::formats {

Property splitProperty(std::string_view text) {
    text = trimmed(text);
    const std::string_view key = text.substr(0, text.find_first_of("= \t"));
    const std::string_view rest = trimmed(text.substr(key.size()));
    return {lowerCase(key), std::string(rest.starts_with('=') ? trimmed(rest.substr(1)) : rest)};
}

void applyProperty(Variable& variable, const Property& property) {
    if (property.key == "position") {
        variable.position = toPosition(coordinatesIn(property.value));
    } else if (property.key == "label" || (property.key == "description" && variable.label.empty())) {
        setLabel(variable, property.value);
    }
}

void applyProperty(Network& network, const Property& property) {
    if (property.key == "description") {
        network.description = property.value;
    }
}

void setName(Network& network, std::string_view name) {
    network.name = sameWord(name, unnamedNetwork) ? "" : name;
}

std::vector<double> coordinatesIn(std::string_view text) {
    constexpr std::size_t mostCoordinates = 4;
    constexpr std::string_view separators = "(), \t\r\n";
    std::vector<double> numbers;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        const std::optional<double> number = parseNumber(text.substr(at, end - at));
        if (!number || numbers.size() == mostCoordinates) {
            return {};
        }
        numbers.push_back(*number);
        at = text.find_first_not_of(separators, end);
    }
    return numbers;
}

std::optional<Position> toPosition(const std::vector<double>& coordinates) {
    constexpr double furthest = 1e9;
    if (coordinates.size() != 2 || !(std::abs(coordinates[0]) <= furthest && std::abs(coordinates[1]) <= furthest)) {
        return std::nullopt;
    }
    return Position{coordinates[0], coordinates[1]};
}

void flipVertically(Network& network) {
    double top = std::numeric_limits<double>::infinity();
    double bottom = -top;
    for (const Variable& variable : network.variables) {
        if (variable.position) {
            top = std::min(top, variable.position->y);
            bottom = std::max(bottom, variable.position->y);
        }
    }
    for (Variable& variable : network.variables) {
        if (variable.position) {
            variable.position->y = top + bottom - variable.position->y;
        }
    }
}

void setLabel(Variable& variable, std::string_view label) {
    label = trimmed(label);
    variable.label = label == variable.name ? "" : label;
}

std::string numberedVariable(std::size_t index) {
    return 'x' + std::to_string(index);
}

std::vector<std::string> numberedStates(std::size_t count) {
    std::vector<std::string> states(count);
    for (std::size_t state = 0; state < count; ++state) {
        states[state] = std::to_string(state);
    }
    return states;
}

std::vector<std::string> statesFromValues(const std::vector<double>& values, bool intervals) {
    std::vector<std::string> states;
    for (std::size_t index = intervals ? 1 : 0; index < values.size(); ++index) {
        const bool wide = intervals && values[index - 1] != values[index];
        states.push_back((wide ? formatNumber(values[index - 1]) + " to " : "") + formatNumber(values[index]));
    }
    makeUnique(states);
    return states;
}

std::size_t standardRow(const Network& network, const Variable& child, std::size_t row) {
    std::size_t standard = 0;
    for (const int parent : child.parents) {
        const std::size_t states = network[parent].states.size();
        standard = standard * states + row % states;
        row /= states;
    }
    return standard;
}

bool rowOrderMatters(const Network& network) {
    const auto varies = [&](int parent) { return network[parent].stateCount() > 1; };
    return std::ranges::any_of(network.variables,
                               [&](const Variable& child) { return std::ranges::count_if(child.parents, varies) > 1; });
}

Message noisyMaxOnly(std::string_view node) {
    return message("\"%1\" is a noisy-MAX node whose full table is not in the file. Save the network with full tables, "
                   "or as XDSL.",
                   node);
}

Message otherGenieNode(std::string_view node, std::string_view kind) {
    return message("\"%1\" is a node of the kind %2, which Oddscope does not read. Change it to a general chance node "
                   "in GeNIe.",
                   node, kind);
}

Message influenceDiagram(std::string_view node) {
    return message(
        "This is an influence diagram: \"%1\" is a decision or utility node. Oddscope reads Bayesian networks "
        "with chance nodes only.",
        node);
}

Message continuousNetwork(std::string_view node) {
    return message("This network has continuous nodes, such as \"%1\". Oddscope reads discrete networks only; "
                   "discretise it first.",
                   node);
}

Message dynamicNetwork() {
    return message("This is a dynamic Bayesian network. Oddscope reads static networks only; unroll it first.");
}

Message expressionOnly(std::string_view node) {
    return message("\"%1\" is defined only by an expression. Generate its table in the tool that wrote the file, and "
                   "save it again.",
                   node);
}

} // namespace oddscope::formats
