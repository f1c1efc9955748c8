#include "core/formats/parsing/conventions.h"
#include "core/formats/parsing/lexer.h"
#include "core/formats/text.h"
#include "core/formats/writers/legal_names.h"
#include "core/formats/writers/writing.h"

#include <algorithm>

namespace oddscope::formats {
namespace {

bool needsQuotes(std::string_view name) {
    const auto holds = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
    return std::ranges::any_of(name, isBlank) || name.find_first_of("{}()[],;|\"") != std::string_view::npos ||
           holds("//") || holds("/*") || holds(noBreakSpace);
}

/// Quotes all the names or none, since a bare `a, b` could be taken for the name "a, b". Returns whether it did.
bool quoteIfNeeded(std::vector<std::string>& names) {
    const bool needed = std::ranges::any_of(names, needsQuotes);
    if (needed) {
        std::ranges::transform(names, names.begin(), inQuotes);
    }
    return needed;
}

/// Spells every name as the file will have it, and returns whether any has quotes.
bool quoteNames(Network& network) {
    std::vector<std::string> names(network.size());
    std::ranges::transform(network.variables, names.begin(), &Variable::name);
    bool quoted = quoteIfNeeded(names);
    for (int index = 0; index < network.size(); ++index) {
        network[index].name = names[index];
        quoted = quoteIfNeeded(network[index].states) || quoted;
    }
    return quoted;
}

std::string textProperty(const std::string& key, const std::string& text) {
    return text.empty() ? "" : "  property " + key + " = " + inQuotes(text) + ";\n";
}

std::string variableBlock(const Variable& variable) {
    std::string text = "variable " + variable.name + " {\n  type discrete [ " + std::to_string(variable.stateCount()) +
                       " ] { " + joined(variable.states, ", ", std::identity()) + " };\n" +
                       textProperty("label", variable.label);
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
    Network network = withLegalNames(original, anyName, anyName, losses);
    if (quoteNames(network)) {
        losses.push_back(message("Some names had to be put in quotation marks, which not every tool reads in BIF."));
    }
    const std::string name = network.name.empty() ? unnamedNetwork : network.name;
    std::string text = "network " + (needsQuotes(name) ? inQuotes(name) : name) + " {\n" +
                       textProperty("description", network.description) + "}\n";
    for (const Variable& variable : network.variables) {
        text += variableBlock(variable);
    }
    for (const Variable& variable : network.variables) {
        text += tableBlock(network, variable);
    }
    return text;
}

} // namespace oddscope::formats
