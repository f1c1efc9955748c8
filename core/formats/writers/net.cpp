#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/lexer.h"
#include "core/formats/writers/legal_names.h"
#include "core/formats/writers/writing.h"

namespace oddscope::formats {
namespace {

std::string textAttribute(const std::string& key, const std::string& text) {
    return text.empty() ? "" : "    " + key + " = " + inQuotes(text) + ";\n";
}

std::string nodeBlock(const Variable& variable) {
    std::string text = "\nnode " + variable.name + "\n{\n" + textAttribute("label", variable.label);
    if (variable.position) {
        text += "    position = (" + wholeNumbers({variable.position->x, variable.position->y}) + ");\n";
    }
    return text + "    states = (" + joined(variable.states, " ", inQuotes) + ");\n}\n";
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
    Network network = withLegalNames(original, asciiIdentifier, plainName, losses);
    flipVertically(network);
    std::string text = "net\n{\n    node_size = (80 40);\n" + textAttribute("name", network.name) +
                       textAttribute("HR_Desc", network.description) + "}\n";
    for (const Variable& variable : network.variables) {
        text += nodeBlock(variable);
    }
    for (const Variable& variable : network.variables) {
        text += potentialBlock(network, variable);
    }
    return text;
}

} // namespace oddscope::formats
