#include "core/learn/sample.h"

#include "core/network/classifier.h"

#include <algorithm>
#include <array>

namespace oddscope {

std::vector<int> networkColumns(const std::vector<ColumnPlan>& plans) {
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(plans); ++column) {
        if (plans[column].inNetwork()) {
            columns.push_back(column);
        }
    }
    return columns;
}

Sample takeSample(const Dataset& data, const std::vector<ColumnPlan>& plans, std::span<const int> classColumns,
                  std::span<const int> rows) {
    Sample sample{{.name = data.name}};
    const std::vector<int> columns = networkColumns(plans);
    for (const int index : columns) {
        const DataColumn& column = data.columns[index];
        if (plans[index].use != ColumnUse::Class) {
            sample.features.push_back(sample.network.size());
        }
        sample.network.variables.push_back({.name = column.name, .states = plans[index].states});
        const std::vector<int> stateOfValue = statesOfValues(column, plans[index]);
        std::ranges::transform(rows, sample.states.emplace_back(rows.size()).begin(), [&](int row) {
            const int value = column.cells[row];
            return static_cast<std::int16_t>(value == unobserved ? unobserved : stateOfValue[value]);
        });
    }
    if (sample.features.empty()) {
        throw InputError(message("No column is left to learn from, besides the class."));
    }
    for (const int column : classColumns) {
        sample.classes.push_back(static_cast<int>(std::ranges::find(columns, column) - columns.begin()));
    }
    validate(sample.network, makeClassifier(sample.network, sample.classes, {}));
    sample.jointClass.resize(rows.size());
    for (const int variable : sample.classes) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            int& joint = sample.jointClass[row];
            joint = joint * sample.network[variable].stateCount() + sample.states[variable][row];
        }
    }
    return sample;
}

std::vector<int> countJointly(const Sample& sample, std::span<const int> variables) {
    const auto size = static_cast<int>(jointStateCount(sample.network, variables));
    std::vector<int> counts(size + 1); // the last takes the rows that lack a value
    constexpr int blockRows = 1024;
    for (int start = 0; start < sample.rowCount(); start += blockRows) {
        // A column at a time and with no branch, so that the compiler uses vector instructions.
        const int rows = std::min(blockRows, sample.rowCount() - start);
        std::array<int, blockRows> indices{};
        std::array<std::int16_t, blockRows> signs{};
        for (const int variable : variables) {
            const std::int16_t* states = sample.states[variable].data() + start;
            const int stateCount = sample.network[variable].stateCount();
            for (int row = 0; row < rows; ++row) {
                indices[row] = indices[row] * stateCount + states[row];
                signs[row] = static_cast<std::int16_t>(signs[row] | states[row]);
            }
        }
        for (int row = 0; row < rows; ++row) {
            ++counts[signs[row] < 0 ? size : indices[row]];
        }
    }
    counts.pop_back();
    return counts;
}

} // namespace oddscope
