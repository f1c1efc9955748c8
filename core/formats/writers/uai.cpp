#include "core/formats/parsing/conventions.h"
#include "core/formats/writers/writers.h"
#include "core/formats/writers/writing.h"

namespace oddscope::formats {

std::string writeUai(const Network& network, Losses& losses) {
    const std::string count = std::to_string(network.size());
    const auto stateCount = [](const Variable& variable) { return std::to_string(variable.stateCount()); };
    std::string text = "BAYES\n" + count + '\n' + joined(network.variables, " ", stateCount) + '\n' + count + '\n';
    std::string tables;
    bool named = false;
    bool described = !network.name.empty() || !network.description.empty();
    for (int index = 0; index < network.size(); ++index) {
        const Variable& variable = network[index];
        text += std::to_string(variable.parents.size() + 1);
        for (const int parent : variable.parents) {
            text += ' ' + std::to_string(parent);
        }
        text += ' ' + std::to_string(index) + '\n';
        tables += '\n' + std::to_string(variable.table.size()) + '\n';
        for (std::size_t row = 0; row < variable.rowCount(); ++row) {
            tables += joined(variable.row(row), " ", formatNumber) + '\n';
        }
        named = named || variable.name != numberedVariable(index) ||
                variable.states != numberedStates(variable.states.size());
        described = described || !variable.label.empty() || variable.position;
    }
    if (named) {
        losses.push_back(message("UAI holds no names. Variables and states are numbered in their order."));
    }
    if (described) {
        losses.push_back(message("UAI holds no title, description, labels or positions."));
    }
    warnOfAgrumsOrder(network, losses);
    return text + tables;
}

} // namespace oddscope::formats
