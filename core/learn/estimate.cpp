#include "core/learn/estimate.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

/// Each row of `counts` gains `weight` cases that follow a row of `prior`. Neighbouring rows share one.
std::vector<double> shrunkTowards(const std::vector<int>& counts, const std::vector<double>& prior, double weight,
                                  std::size_t states) {
    std::vector<double> table(counts.size());
    const std::size_t entriesToAPrior = counts.size() / prior.size() * states;
    for (std::size_t start = 0; start < counts.size(); start += states) {
        const double* expected = &prior[start / entriesToAPrior * states];
        const double total = std::accumulate(&counts[start], &counts[start] + states, 0) + weight;
        for (std::size_t state = 0; state < states; ++state) {
            table[start + state] =
                total > 0 ? (counts[start + state] + weight * expected[state]) / total : expected[state];
        }
    }
    return table;
}

} // namespace

const Network& Estimator::estimate(const Recipe& recipe) {
    if (!last_ || last_->featureParents != recipe.featureParents || last_->linkedClasses != recipe.linkedClasses) {
        network_ = arcs_.choose(recipe);
    }
    last_ = recipe;
    for (int variable = 0; variable < network_.size(); ++variable) {
        control_.check();
        fillTable(variable, recipe);
    }
    return network_;
}

const std::vector<int>& Estimator::counts(int variable, std::size_t parents) {
    std::vector<int> family = network_[variable].parents;
    family.resize(parents);
    family.push_back(variable);
    std::vector<int>& known = counts_[family];
    if (known.empty()) {
        constexpr double bytesForAnEntry = sizeof(int) + 2 * sizeof(double);
        control_.requireMemory(bytesForAnEntry * jointStateCount(network_, family));
        known = countJointly(sample_, family);
    }
    return known;
}

void Estimator::fillTable(int variable, const Recipe& recipe) {
    const std::size_t parents = network_[variable].parents.size();
    const std::size_t states = network_[variable].states.size();
    const auto share = 1 / static_cast<double>(states);
    std::size_t taken = recipe.shrinkage > 0 ? std::min<std::size_t>(parents, 1) : parents;
    std::vector<double> table = shrunkTowards(counts(variable, taken), std::vector(states, share),
                                              recipe.smoothing * static_cast<double>(states), states);
    while (taken < parents) {
        table = shrunkTowards(counts(variable, ++taken), table, recipe.shrinkage, states);
    }
    network_[variable].table = std::move(table);
}

} // namespace oddscope
