#include "core/formats/export/diagram_dot.h"

#include "core/base/message.h"
#include "core/diagram/paths.h"
#include "core/formats/export/quoting.h"
#include "core/network/names.h"
#include "core/network/yes_no.h"

namespace oddscope {
namespace {

std::string idOf(Node node) {
    return "n" + std::to_string(node);
}

std::string edgeLine(Node node, const Branch& branch, const Variable& feature) {
    std::vector<std::string> states;
    for (const int state : branch.states) {
        states.push_back(feature.states[state]);
    }
    const bool dashed = branch.states.front() == dashedState(feature);
    return "  " + idOf(node) + " -> " + idOf(branch.child) + " [label=" + dotLiteral(joinNames(states, states.size())) +
           (dashed ? ", style=dashed];\n" : "];\n");
}

/// Graphviz does not wrap a label, so each line is a literal of its own, to be added to the label.
std::string labelLines(const std::string& heading, const std::vector<std::string>& names) {
    constexpr std::size_t namesInALine = 6;
    std::string text;
    for (std::size_t first = 0; first < names.size(); first += namesInALine) {
        const auto line = std::span(names).subspan(first, std::min(namesInALine, names.size() - first));
        text += "\n    + \"\\n\" + " + dotLiteral(heading + joinNames({line.begin(), line.end()}));
    }
    return text;
}

std::string focusLabel(const FocusNote& focus) {
    if (focus.empty()) {
        return {};
    }
    std::vector<std::string> held;
    for (const auto& [feature, state] : focus.held) {
        held.push_back(feature + " = " + state);
    }
    return "  fontname=Helvetica;\n  label=\"A focus, not the whole classifier.\"" + labelLines("Held: ", held) +
           labelLines("Unobserved: ", focus.unobservedFeatures) + ";\n";
}

} // namespace

std::string diagramToDot(const Network& network, const Classifier& classifier, const Diagram& diagram,
                         const FocusNote& focus) {
    const std::vector<std::string> names = displayNames(network);
    const std::vector<std::string> classes = decisionNames(network, classifier);
    std::vector<std::string> ranks(diagram.featureCount() + 1);
    std::vector<bool> reached(diagram.size());
    reached[diagram.root()] = true;
    std::string edges;
    for (Node node = diagram.size(); node-- > 0;) {
        std::string attributes;
        if (!diagram.isSink(node)) {
            const int variable = classifier.features[diagram.feature(node)];
            attributes = "label=" + dotLiteral(names[variable]);
            for (const Branch& branch : branchesOf(diagram, node)) {
                reached[branch.child] = true;
                edges += edgeLine(node, branch, network[variable]);
            }
        } else if (diagram.decision(node) == impossible) {
            attributes = "label=\"impossible\", shape=box, style=dotted";
        } else {
            attributes = "label=" + dotLiteral(classes[diagram.decision(node)]) + ", shape=box, style=bold";
        }
        if (reached[node]) {
            ranks[diagram.level(node)] += "    " + idOf(node) + " [" + attributes + "];\n";
        }
    }

    std::string text = "digraph odd {\n  node [fontname=Helvetica];\n  edge [fontname=Helvetica, fontsize=10];\n";
    text += focusLabel(focus);
    for (const std::string& rank : ranks) {
        if (!rank.empty()) {
            text += "  {\n    rank=same;\n" + rank + "  }\n";
        }
    }
    return text + edges + "}\n";
}

} // namespace oddscope
