#include "core/formats/export/diagram_json.h"

#include "core/base/message.h"
#include "core/formats/export/quoting.h"
#include "core/network/names.h"

// Written as text, a node to a line: a JSON tree of a million nodes would take ten times the memory.

namespace oddscope {
namespace {

std::string nameArray(const std::vector<std::string>& names) {
    return "[" + literalList(names, jsonLiteral) + "]";
}

std::string ruleMembers(const Network& network, const Classifier& classifier) {
    if (classifier.rule == Rule::MostProbable) {
        return "  \"rule\": \"most-probable\",\n";
    }
    return "  \"rule\": \"threshold\",\n  \"threshold\": " + formatNumber(classifier.threshold) +
           ",\n  \"positive\": " + jsonLiteral(network[classifier.classes.front()].states[classifier.positiveState]) +
           ",\n";
}

std::string featureMembers(const Network& network, const Classifier& classifier, const Diagram& diagram) {
    std::string text = "  \"features\": [";
    const char* separator = "\n";
    for (const int variable : classifier.features) {
        text += separator + ("    {\"name\": " + jsonLiteral(network[variable].name)) +
                ", \"label\": " + jsonLiteral(network[variable].label) +
                ", \"states\": " + nameArray(network[variable].states) + "}";
        separator = ",\n";
    }
    std::vector<std::string> order;
    for (const int feature : diagram.order()) {
        order.push_back(network[classifier.features[feature]].name);
    }
    return text + "\n  ],\n  \"order\": " + nameArray(order) + ",\n";
}

std::string focusMember(const FocusNote& focus) {
    if (focus.empty()) {
        return {};
    }
    std::string held;
    for (const auto& [feature, state] : focus.held) {
        held += (held.empty() ? "" : ", ") + jsonLiteral(feature) + ": " + jsonLiteral(state);
    }
    return "  \"focus\": {\"held\": {" + held + "}, \"unobserved\": " + nameArray(focus.unobservedFeatures) + "},\n";
}

std::vector<Node> reachedSinks(const Diagram& diagram) {
    std::vector<bool> reached(diagram.size());
    reached[diagram.root()] = true;
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        for (const Node child : diagram.children(node)) {
            reached[child] = true;
        }
    }
    std::vector<Node> sinks;
    for (Node sink = 0; sink < diagram.sinkCount(); ++sink) {
        if (reached[sink]) {
            sinks.push_back(sink);
        }
    }
    return sinks;
}

} // namespace

std::string diagramToJson(const Network& network, const Classifier& classifier, const Diagram& diagram,
                          const FocusNote& focus) {
    const std::vector<std::string> classes = decisionNames(network, classifier);
    const std::vector<Node> sinks = reachedSinks(diagram);
    std::vector<std::size_t> indexOfSink(diagram.sinkCount());
    for (std::size_t index = 0; index < sinks.size(); ++index) {
        indexOfSink[sinks[index]] = index;
    }
    const auto indexOf = [&](Node node) {
        return std::to_string(diagram.isSink(node) ? indexOfSink[node] : node - diagram.sinkCount() + sinks.size());
    };

    std::string text = "{\n  \"format\": \"oddscope-diagram\",\n  \"version\": 1,\n";
    text += "  \"network\": " + jsonLiteral(network.name) + ",\n";
    text += "  \"class_variables\": " + nameArray(namesOf(network, classifier.classes)) + ",\n";
    text += "  \"classes\": " + nameArray(classes) + ",\n";
    text += ruleMembers(network, classifier) + focusMember(focus) + featureMembers(network, classifier, diagram);
    text += "  \"root\": " + indexOf(diagram.root()) + ",\n  \"nodes\": [";
    for (const Node sink : sinks) {
        const int decision = diagram.decision(sink);
        text += sink == sinks.front() ? "\n" : ",\n";
        text += "    {\"class\": " + (decision == impossible ? "null" : jsonLiteral(classes[decision])) + "}";
    }
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        text += ",\n    {\"feature\": " + jsonLiteral(network[classifier.features[diagram.feature(node)]].name);
        const char* separator = ", \"children\": [";
        for (const Node child : diagram.children(node)) {
            text += separator + indexOf(child);
            separator = ", ";
        }
        text += "]}";
    }
    return text + "\n  ]\n}\n";
}

} // namespace oddscope
