#include "core/formats/writers/writing.h"

#include "core/base/error.h"
#include "core/formats/parsing/real_names.h"
#include "core/formats/size_limits.h"

#include <algorithm>
#include <cmath>

namespace oddscope::formats {

void requireWritable(const Network& network) {
    validateStructure(network);
    std::size_t states = 0;
    std::size_t entries = 0;
    std::size_t parents = 0;
    for (const Variable& variable : network.variables) {
        states += variable.states.size();
        entries += variable.table.size();
        parents = std::max(parents, variable.parents.size());
    }
    if (network.variables.size() > limits::variables || states > limits::states || entries > limits::tableEntries ||
        parents > limits::parents) {
        throw InputError(message("The network is too large to be opened again. The limits are %1 variables, %2 states "
                                 "and %3 table entries in all, and %4 parents for one variable.",
                                 limits::variables, limits::states, limits::tableEntries, limits::parents));
    }
}

void warnOfSingleStates(const Network& network, std::string_view reader, Losses& losses) {
    if (std::ranges::any_of(network.variables, [](const Variable& variable) { return variable.stateCount() == 1; })) {
        losses.push_back(message("Some variables have only one state, which %1 may refuse.", reader));
    }
}

void warnOfAgrumsOrder(const Network& network, Losses& losses) {
    if (rowOrderMatters(network)) {
        losses.push_back(
            message("aGrUM misreads this format where a variable has several parents. Give it BIF instead."));
    }
}

Network withHarmlessTexts(Network network) {
    network.description = harmlessText(network.description);
    for (Variable& variable : network.variables) {
        variable.label = harmlessText(variable.label);
    }
    return network;
}

std::string parentNames(const Network& network, const Variable& variable, std::string_view separator) {
    return joined(variable.parents, separator, [&](int parent) { return network[parent].name; });
}

std::string positionProperty(Position position) {
    return "position = (" + wholeNumbers({position.x}) + ", " + wholeNumbers({position.y}) + ')';
}

std::string wholeNumbers(std::initializer_list<double> numbers) {
    return joined(numbers, " ", [](double number) { return std::to_string(std::llround(number)); });
}

} // namespace oddscope::formats
