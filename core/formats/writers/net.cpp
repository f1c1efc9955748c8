#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/real_names.h"
#include "core/formats/writers/legal_names.h"
#include "core/formats/writers/writing.h"

namespace oddscope::formats {
namespace {

std::string netString(const std::string& harmless) {
    return '"' + harmless + '"';
}

std::string netAttributes(std::vector<Property> plain, const std::vector<Property>& realNames) {
    std::erase_if(plain, [](const Property& property) { return property.value.empty(); });
    plain.insert(plain.end(), realNames.begin(), realNames.end());
    return joined(plain, "", [](const Property& property) {
        return "    " + property.key + " = " + netString(property.value) + ";\n";
    });
}

std::string nodeBlock(const Variable& variable, const Variable& real) {
    std::string text = "\nnode " + variable.name + "\n{\n" +
                       netAttributes({{"label", variable.label}}, realNameProperties(real, variable));
    if (variable.position) {
        text += "    position = (" + wholeNumbers({variable.position->x, variable.position->y}) + ");\n";
    }
    return text + "    states = (" + joined(variable.states, " ", netString) + ");\n}\n";
}

/// How many parents, counted from the last, start again at their first state in this row.
std::size_t restarts(const Network& network, const Variable& variable, std::size_t row) {
    std::size_t count = 0;
    for (auto parent = variable.parents.rbegin(); parent != variable.parents.rend(); ++parent, ++count) {
        const std::size_t states = network[*parent].states.size();
        if (row % states != 0) {
            break;
        }
        row /= states;
    }
    return count;
}

std::string potentialBlock(const Network& network, const Variable& variable) {
    std::string text = "\npotential (" + variable.name + (variable.parents.empty() ? "" : " | ") +
                       parentNames(network, variable, " ") + ")\n{\n    data = ";
    for (std::size_t row = 0; row < variable.rowCount(); ++row) {
        const std::size_t opened = restarts(network, variable, row);
        if (row > 0) {
            text.append("\n           ").append(variable.parents.size() - opened, ' ');
        }
        text.append(opened + 1, '(').append(joined(variable.row(row), " ", formatNumber));
        text.append(restarts(network, variable, row + 1) + 1, ')');
    }
    return text + ";\n}\n";
}

} // namespace

std::string writeNet(const Network& original, Losses& losses) {
    Network network = withHarmlessTexts(withLegalNames(original, netIdentifier, netState, losses));
    network.name = harmlessText(network.name);
    warnOfSingleStates(network, "bnlearn", losses);
    flipVertically(network);
    std::string text = "net\n{\n    node_size = (80 40);\n" +
                       netAttributes({{"name", network.name}, {"HR_Desc", network.description}},
                                     realNameProperties(original, network)) +
                       "}\n";
    for (int index = 0; index < network.size(); ++index) {
        text += nodeBlock(network[index], original[index]);
    }
    for (const Variable& variable : network.variables) {
        text += potentialBlock(network, variable);
    }
    return text;
}

} // namespace oddscope::formats
