#include "core/formats/parsing/conventions.h"

#include "core/formats/parsing/lexer.h"
#include "core/formats/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddscope::formats {
namespace {

/// In bytes, and 0 where `text` starts with no blank.
std::size_t lengthOfBlank(std::string_view text) {
    return text.starts_with(noBreakSpace) ? noBreakSpace.size() : !text.empty() && isBlank(text.front()) ? 1 : 0;
}

/// Removes from the start of `text` the blanks and `separators`.
void skipGap(std::string_view& text, std::string_view separators = {}) {
    while (lengthOfBlank(text) > 0 || text.substr(0, 1).find_first_of(separators) == 0) {
        text.remove_prefix(std::max<std::size_t>(lengthOfBlank(text), 1));
    }
}

/// Removes from the start of `text` all up to a blank or one of `separators`, and returns it.
std::string_view takeUpToGap(std::string_view& text, std::string_view separators) {
    const std::string_view whole = text;
    while (!text.empty() && lengthOfBlank(text) == 0 && separators.find(text.front()) == std::string_view::npos) {
        text.remove_prefix(1);
    }
    return whole.substr(0, whole.size() - text.size());
}

} // namespace

Property splitProperty(std::string_view text) {
    text = trimmed(text);
    skipGap(text);
    const std::string_view key = takeUpToGap(text, "=");
    skipGap(text);
    text.remove_prefix(text.starts_with('=') ? 1 : 0);
    skipGap(text);
    return {lowerCase(key), std::string(text)};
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
    constexpr std::string_view separators = "(),";
    std::vector<double> numbers;
    for (skipGap(text, separators); !text.empty(); skipGap(text, separators)) {
        const std::optional<double> number = parseNumber(takeUpToGap(text, separators));
        if (!number || numbers.size() == mostCoordinates) {
            return {};
        }
        numbers.push_back(*number);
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
