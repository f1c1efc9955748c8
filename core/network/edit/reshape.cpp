#include "core/network/edit/reshape.h"

#include "core/base/error.h"

#include <algorithm>

namespace oddscope {
namespace {

/// Summing differences from the first value makes the mean of equal values exact, so that adding an arc and
/// removing it again changes no number.
double meanOf(const double* first, std::size_t count, std::size_t stride) {
    double difference = 0;
    for (std::size_t index = 1; index < count; ++index) {
        difference += first[index * stride] - *first;
    }
    return *first + difference / static_cast<double>(count);
}

} // namespace

void requireRoom(const Variable& variable, double entries) {
    if (entries > static_cast<double>(mostEditedEntries)) {
        throw InputError(message("The table of \"%1\" would have %2 entries, and the editor allows %3. Give it fewer "
                                 "parents or states.",
                                 variable.name, static_cast<unsigned long long>(entries), mostEditedEntries));
    }
}

std::vector<double> reshapedTable(const Network& network, int child, int parent, std::span<const int> sources) {
    const Variable& variable = network[child];
    const std::span<const int> later(std::ranges::find(variable.parents, parent) + 1, variable.parents.end());
    const std::size_t slice = static_cast<std::size_t>(jointStateCount(network, later)) * variable.states.size();
    const std::size_t oldStates = network[parent].states.size();

    std::vector<double> table;
    table.reserve(variable.table.size() / oldStates * sources.size());
    for (std::size_t block = 0; block < variable.table.size(); block += slice * oldStates) {
        for (const int source : sources) {
            for (std::size_t offset = 0; offset < slice; ++offset) {
                const double* first = &variable.table[block + offset];
                table.push_back(source == meanSlice ? meanOf(first, oldStates, slice) : first[source * slice]);
            }
        }
    }
    return table;
}

} // namespace oddscope
