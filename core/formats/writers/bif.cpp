#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/real_names.h"
#include "core/formats/writers/legal_names.h"
#include "core/formats/writers/writing.h"

namespace oddscope::formats {
namespace {

/// Of the several ways to write a property, this is the one that aGrUM reads.
std::string bifProperties(const Property& plain, std::vector<Property> properties) {
    if (!plain.value.empty()) {
        properties.insert(properties.begin(), plain);
    }
    return joined(properties, "", [](const Property& property) {
        return "  property " + property.key + " = \"" + property.value + "\";\n";
    });
}

std::string variableBlock(const Variable& variable, const Variable& real) {
    std::string text = "variable " + variable.name + " {\n  type discrete [ " + std::to_string(variable.stateCount()) +
                       " ] { " + joined(variable.states, ", ", std::identity()) + " };\n" +
                       bifProperties({"label", variable.label}, realNameProperties(real, variable));
    if (variable.position) {
        text += "  property " + positionProperty(*variable.position) + ";\n";
    }
    return text + "}\n";
}

/// Rows go by their keys, because tools disagree about the order of a `table` with parents.
std::string tableBlock(const Network& network, const Variable& variable) {
    const std::vector<int>& parents = variable.parents;
    std::string text = "probability ( " + variable.name + (parents.empty() ? "" : " | ") +
                       parentNames(network, variable, ", ") + " ) {\n";
    for (std::size_t row = 0; row < variable.rowCount(); ++row) {
        const std::vector<int> states = jointStates(network, parents, row);
        text += parents.empty() ? "  table " : "  (";
        for (std::size_t index = 0; index < parents.size(); ++index) {
            text += network[parents[index]].states[states[index]] + (index + 1 < parents.size() ? ", " : ") ");
        }
        text += joined(variable.row(row), ", ", formatNumber) + ";\n";
    }
    return text + "}\n";
}

} // namespace

std::string writeBif(const Network& original, Losses& losses) {
    Network network = withHarmlessTexts(withLegalNames(original, bifIdentifier, bifState, losses));
    network.name = original.name.empty() ? "" : bifIdentifier(original.name);
    warnOfSingleStates(network, "bnlearn", losses);
    std::string text = "network " + (network.name.empty() ? unnamedNetwork : network.name) + " {\n" +
                       bifProperties({"description", network.description}, realNameProperties(original, network)) +
                       "}\n";
    for (int index = 0; index < network.size(); ++index) {
        text += variableBlock(network[index], original[index]);
    }
    for (const Variable& variable : network.variables) {
        text += tableBlock(network, variable);
    }
    return text;
}

} // namespace oddscope::formats
