#include "core/learn/estimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

/// By joint state of `variables`, the first slowest.
std::vector<double> countJointly(const Sample& sample, std::span<const int> rows, const std::vector<int>& variables) {
    std::vector<double> counts(static_cast<std::size_t>(jointStateCount(sample.network, variables)));
    std::vector<std::pair<const int*, int>> columns;
    for (const int variable : variables) {
        columns.emplace_back(sample.states[variable].data(), sample.network[variable].stateCount());
    }
    for (const int row : rows) {
        int index = 0;
        bool whole = true;
        for (const auto& [states, stateCount] : columns) {
            whole = whole && states[row] != unobserved;
            index = index * stateCount + states[row];
        }
        if (whole) {
            ++counts[index];
        }
    }
    return counts;
}

/// The mutual information of the last two variables given the others. It is summed over the rows and not averaged,
/// so that a column that is mostly missing cannot win by a few lucky rows.
double information(const Sample& sample, std::span<const int> rows, const std::vector<int>& variables) {
    const std::vector<double> counts = countJointly(sample, rows, variables);
    const std::size_t height = sample.network[variables[variables.size() - 2]].states.size();
    const std::size_t width = sample.network[variables.back()].states.size();
    double sum = 0;
    for (std::size_t start = 0; start < counts.size(); start += height * width) {
        std::vector<double> first(height);
        std::vector<double> second(width);
        for (std::size_t cell = 0; cell < height * width; ++cell) {
            first[cell / width] += counts[start + cell];
            second[cell % width] += counts[start + cell];
        }
        const double total = std::accumulate(first.begin(), first.end(), 0.0);
        for (std::size_t cell = 0; cell < height * width; ++cell) {
            if (const double count = counts[start + cell]; count > 0) {
                sum += count * std::log(count * total / (first[cell / width] * second[cell % width]));
            }
        }
    }
    // Rounded, so that equal amounts tie whatever the order of the sum and the library's logarithm.
    constexpr double grain = 1e-6;
    return std::round(sum / grain) * grain;
}

/// Prim's algorithm.
void addTree(const Sample& sample, std::span<const int> rows, Network& network, const Control& control) {
    struct Link {
        int variable = 0;
        int parent = 0;
        double weight = -1;
    };
    std::vector<Link> outside;
    for (const int variable : rankByInformation(sample, rows)) {
        outside.push_back({variable});
    }
    for (auto next = outside.begin(); !outside.empty(); next = std::ranges::max_element(outside, {}, &Link::weight)) {
        const Link joined = *next;
        outside.erase(next);
        if (joined.weight >= 0) {
            network[joined.variable].parents.push_back(joined.parent);
        }
        for (Link& link : outside) {
            control.check();
            const double weight = information(sample, rows, {sample.classVariable, joined.variable, link.variable});
            if (weight > link.weight) {
                link = {link.variable, joined.variable, weight};
            }
        }
    }
}

void fillTable(const Sample& sample, std::span<const int> rows, int index, double smoothing, Variable& variable) {
    std::vector<int> family = variable.parents;
    family.push_back(index);
    variable.table = countJointly(sample, rows, family);
    const double states = variable.stateCount();
    for (std::size_t at = 0; at < variable.rowCount(); ++at) {
        const std::span<double> row = variable.row(at);
        const double total = std::accumulate(row.begin(), row.end(), 0.0) + smoothing * states;
        for (double& entry : row) {
            entry = total > 0 ? (entry + smoothing) / total : 1 / states;
        }
    }
}

} // namespace

std::vector<int> rankByInformation(const Sample& sample, std::span<const int> rows) {
    std::vector<int> ranked;
    std::vector<double> amounts(sample.network.size());
    for (int variable = 0; variable < sample.network.size(); ++variable) {
        if (variable != sample.classVariable) {
            ranked.push_back(variable);
            amounts[variable] = information(sample, rows, {sample.classVariable, variable});
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](int variable) { return amounts[variable]; });
    return ranked;
}

Network estimate(const Sample& sample, std::span<const int> rows, Model model, double smoothing,
                 const Control& control) {
    Network network = sample.network;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (variable != sample.classVariable) {
            network[variable].parents = {sample.classVariable};
        }
    }
    if (model == Model::Tan) {
        addTree(sample, rows, network, control);
    }
    for (int variable = 0; variable < network.size(); ++variable) {
        control.check();
        fillTable(sample, rows, variable, smoothing, network[variable]);
    }
    return network;
}

} // namespace oddscope
