#include "core/formats/export/diagram_code.h"

#include "core/base/message.h"
#include "core/formats/export/quoting.h"
#include "core/formats/text.h"
#include "core/network/names.h"

// The diagram becomes a table and one loop: compilers take a table of a million numbers, but not a million branches.
// Names go only into string literals, never into comments or identifiers.

namespace oddscope {
namespace {

constexpr std::string_view cTemplate =
    R"(/* A Bayesian network classifier as an ordered decision diagram, written by Oddscope. */
%9
const int %1_feature_count = %2;

/* Names are UTF-8, and each list ends with a null pointer. */
const char *const %1_class_names[] = {%3};
const char *const %1_feature_names[] = {%4};
%5
/* A node is a feature followed by a target for each of its states. A target is the place of a node in this
   table, or else -2 - class, or -1 for an impossible instance. */
static const long %1_nodes[] = {
%6};

/* states[i] is the number of the state of feature i, in the order of the names above. Returns the number of the
   class, -1 if the instance is impossible, or -2 if a state is out of range. */
int %1_classify(const int states[]);

int %1_classify(const int states[])
{
    static const int state_counts[] = {%7};
    long target = %8;
    for (int feature = 0; feature < %1_feature_count; ++feature) {
        if (states[feature] < 0 || states[feature] >= state_counts[feature]) {
            return -2;
        }
    }
    while (target >= 0) {
        target = %1_nodes[target + 1 + states[%1_nodes[target]]];
    }
    return (int)(-2 - target);
}
)";

constexpr std::string_view pythonTemplate =
    R"py("""A Bayesian network classifier as an ordered decision diagram, written by Oddscope."""

from __future__ import annotations

from collections.abc import Mapping
%5
CLASSES: list[str] = [%1]

FEATURES: list[tuple[str, list[str]]] = [
%2]

# A node is a feature followed by a target for each of its states. A target is the place of a node in this
# table, or else -2 - class, or -1 for an impossible instance.
_NODES: tuple[int, ...] = (
%3)


def classify(instance: Mapping[str, str]) -> str | None:
    """Return the class for a state of every feature, or None if the instance is impossible."""
%6    states = []
    for feature, names in FEATURES:
        if instance.get(feature) not in names:
            raise ValueError(f"{feature!r} must be one of {names}, not {instance.get(feature)!r}")
        states.append(names.index(instance[feature]))
    target = %4
    while target >= 0:
        target = _NODES[target + 1 + states[_NODES[target]]]
    return None if target == -1 else CLASSES[-2 - target]
)py";

constexpr std::string_view cFocusTemplate = R"(
/* This is a focus, not the whole classifier. It speaks only for instances in which the held features have the states
   below, and it decides without the unobserved features. Each list ends with a null pointer. */
const char *const %1_held_features[] = {%2};
const char *const %1_held_states[] = {%3};
const char *const %1_unobserved_features[] = {%4};
)";

constexpr std::string_view pythonFocusTemplate = R"py(
# This is a focus, not the whole classifier. It speaks only for instances in which the features of HELD have these
# states, and it decides without the features of UNOBSERVED.
HELD: dict[str, str] = {
%1}
UNOBSERVED: list[str] = [%2]
)py";

constexpr std::string_view pythonFocusGuard = R"py(    for feature, state in HELD.items():
        if instance.get(feature, state) != state:
            raise ValueError(f"this focus holds {feature!r} at {state!r}")
    for feature in UNOBSERVED:
        if feature in instance:
            raise ValueError(f"this focus leaves {feature!r} unobserved")
)py";

struct NodeTable {
    std::string lines;
    std::string root;
};

NodeTable tabulate(const Diagram& diagram) {
    std::vector<long long> targets(diagram.size());
    long long length = 0;
    std::string lines;
    for (Node node = 0; node < diagram.size(); ++node) {
        if (diagram.isSink(node)) {
            targets[node] = -2 - diagram.decision(node);
            continue;
        }
        targets[node] = length;
        length += 1 + diagram.stateCount(diagram.feature(node));
        lines += "    " + std::to_string(diagram.feature(node)) + ",";
        for (const Node child : diagram.children(node)) {
            lines += " " + std::to_string(targets[child]) + ",";
        }
        lines += '\n';
    }
    return {lines.empty() ? "    0,\n" : lines, std::to_string(targets[diagram.root()])}; // C has no empty arrays
}

std::string toIdentifier(std::string_view text) {
    std::string identifier = !text.empty() && isAsciiLetter(text.front()) ? "" : "odd_";
    for (const char letter : text) {
        identifier += isAsciiLetter(letter) || isAsciiDigit(letter) ? letter : '_';
    }
    return identifier;
}

std::string cNameList(const std::vector<std::string>& names) {
    return names.empty() ? "0" : literalList(names, cLiteral) + ", 0";
}

std::string fill(std::string_view pattern, std::vector<std::string> arguments) {
    return Message{{}, std::move(arguments)}.text(pattern);
}

std::string cFocusLines(const FocusNote& focus, const std::string& prefix) {
    std::vector<std::string> features;
    std::vector<std::string> states;
    for (const FocusNote::Held& held : focus.held) {
        features.push_back(held.feature);
        states.push_back(held.state);
    }
    return fill(cFocusTemplate, {prefix, cNameList(features), cNameList(states), cNameList(focus.unobservedFeatures)});
}

std::string pythonFocusLines(const FocusNote& focus) {
    std::string held;
    for (const auto& [feature, state] : focus.held) {
        held += "    " + jsonLiteral(feature) + ": " + jsonLiteral(state) + ",\n";
    }
    return fill(pythonFocusTemplate, {held, literalList(focus.unobservedFeatures, jsonLiteral)});
}

} // namespace

std::string diagramToC(const Network& network, const Classifier& classifier, const Diagram& diagram,
                       const FocusNote& focus, std::string_view prefix) {
    const std::string name = toIdentifier(prefix);
    std::string stateLists;
    std::string listNames;
    std::string stateCounts;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        const std::string list = name + "_states_" + std::to_string(feature);
        stateLists += "static const char *const " + list + "[] = {" +
                      cNameList(network[classifier.features[feature]].states) + "};\n";
        listNames += "    " + list + ",\n";
        stateCounts += std::to_string(diagram.stateCount(feature)) + ", ";
    }
    stateLists += "const char *const *const " + name + "_state_names[] = {\n" + listNames + "    0,\n};\n";
    const NodeTable table = tabulate(diagram);
    return fill(cTemplate, {name, std::to_string(diagram.featureCount()), cNameList(decisionNames(network, classifier)),
                            cNameList(namesOf(network, classifier.features)), stateLists, table.lines,
                            stateCounts + "0", table.root, focus.empty() ? "" : cFocusLines(focus, name)});
}

std::string diagramToPython(const Network& network, const Classifier& classifier, const Diagram& diagram,
                            const FocusNote& focus) {
    std::string features;
    for (const int variable : classifier.features) {
        features += "    (" + jsonLiteral(network[variable].name) + ", [" +
                    literalList(network[variable].states, jsonLiteral) + "]),\n";
    }
    const NodeTable table = tabulate(diagram);
    return fill(pythonTemplate,
                {literalList(decisionNames(network, classifier), jsonLiteral), features, table.lines, table.root,
                 focus.empty() ? "" : pythonFocusLines(focus), std::string(focus.empty() ? "" : pythonFocusGuard)});
}

} // namespace oddscope
