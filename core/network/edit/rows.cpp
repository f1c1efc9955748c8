#include "core/network/edit/rows.h"

#include "core/base/error.h"

#include <cmath>
#include <numeric>

namespace oddscope {

double rowSum(std::span<const double> row) {
    return std::accumulate(row.begin(), row.end(), 0.0);
}

void normalise(std::span<double> row) {
    const double sum = rowSum(row);
    for (double& entry : row) {
        entry = sum > 0 ? entry / sum : 1 / static_cast<double>(row.size());
    }
}

void complement(std::span<double> row, int state) {
    const double others = rowSum(row.first(state)) + rowSum(row.subspan(state + 1));
    // The complement of 0.7 is the 0.3 that a person would type, not 0.30000000000000004.
    const double rest = std::round((1 - others) * 1e15) / 1e15;
    if (rest < 0) {
        throw InputError(message("The other entries of the row already sum to more than 1."));
    }
    row[state] = std::abs(rest); // never -0
}

std::vector<std::size_t> unbalancedRows(const Variable& variable) {
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < variable.rowCount(); ++index) {
        if (!isDistribution(variable.row(index))) {
            rows.push_back(index);
        }
    }
    return rows;
}

} // namespace oddscope
