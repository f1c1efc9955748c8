#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/xml.h"
#include "core/formats/writers/legal_names.h"
#include "core/formats/writers/writing.h"
#include "core/network/graph.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope::formats {
namespace {

/// GeNIe needs each parent before its children.
std::vector<int> writingOrder(const Network& network, Losses& losses) {
    std::vector<int> order(network.size());
    std::iota(order.begin(), order.end(), 0);
    const auto followsParents = [&](int child) {
        return std::ranges::all_of(network[child].parents, [&](int parent) { return parent < child; });
    };
    if (std::ranges::all_of(order, followsParents)) {
        return order;
    }
    losses.push_back(message("XDSL needs parents before their children, so the variables were reordered."));
    return topologicalOrder(network);
}

void addTable(pugi::xml_node nodes, const Network& network, const Variable& variable) {
    const pugi::xml_node node = addElement(nodes, "cpt");
    addAttribute(node, "id", variable.name);
    for (const std::string& state : variable.states) {
        addAttribute(addElement(node, "state"), "id", state);
    }
    if (!variable.parents.empty()) {
        addElement(node, "parents", parentNames(network, variable, " "));
    }
    addElement(node, "probabilities", joined(variable.table, " ", formatNumber));
}

/// The format wants colours, a font and a position with every label.
void addDrawing(pugi::xml_node genie, const Variable& variable, Position centre) {
    const pugi::xml_node node = addElement(genie, "node");
    addAttribute(node, "id", variable.name);
    addElement(node, "name", variable.label.empty() ? variable.name : variable.label);
    addAttribute(addElement(node, "interior"), "color", "ffffff");
    addAttribute(addElement(node, "outline"), "color", "000000");
    const pugi::xml_node font = addElement(node, "font");
    addAttribute(font, "color", "000000");
    addAttribute(font, "name", "Arial");
    addAttribute(font, "size", "8");
    const double x = std::round(centre.x);
    const double y = std::round(centre.y);
    addElement(node, "position", wholeNumbers({x - 40, y - 20, x + 40, y + 20}));
}

Position onGrid(int index) {
    constexpr int columns = 8;
    const int row = index / columns;
    return {80.0 + 140 * (index % columns), 60.0 + 100 * row};
}

} // namespace

std::string writeXdsl(const Network& original, Losses& losses) {
    const Network network = withLegalNames(original, unicodeIdentifier, unicodeIdentifier, losses);
    const std::vector<int> order = writingOrder(network, losses);
    warnOfSingleStates(network, "GeNIe", losses);
    warnOfAgrumsOrder(network, losses);
    const std::string title = network.name.empty() ? unnamedNetwork : network.name;

    pugi::xml_document document;
    const pugi::xml_node root = addElement(document, "smile");
    addAttribute(root, "version", "1.0");
    addAttribute(root, "id", unicodeIdentifier(title));
    const pugi::xml_node nodes = addElement(root, "nodes");
    const pugi::xml_node genie = addElement(addElement(root, "extensions"), "genie");
    addAttribute(genie, "version", "1.0");
    addAttribute(genie, "app", "Oddscope");
    addAttribute(genie, "name", title);
    if (!network.description.empty()) {
        addElement(genie, "comment", network.description);
    }
    for (int rank = 0; rank < network.size(); ++rank) {
        const Variable& variable = network[order[rank]];
        addTable(nodes, network, variable);
        if (variable.position || !variable.label.empty()) {
            addDrawing(genie, variable, variable.position.value_or(onGrid(rank)));
        }
    }
    return xmlText(document);
}

} // namespace oddscope::formats
