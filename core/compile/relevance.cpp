#include "core/compile/relevance.h"

#include "core/base/random.h"
#include "core/network/graph.h"

#include <algorithm>
#include <cmath>

namespace oddscope::compiler {
namespace {

/// The entropy of observed counts, with Miller and Madow's correction for the size of the sample.
double entropy(const std::vector<int>& counts, double total) {
    double sum = 0;
    for (const int count : counts) {
        sum += count > 0 ? 0.5 - count * std::log(count / total) : 0;
    }
    return (sum - 0.5) / total;
}

} // namespace

Relevance::Relevance(const Network& network, const Control& control) : network_(network), samples_(network.size()) {
    const int count = std::clamp(1'000'000 / std::max(1, network.size()), 500, 4000);
    Random random(1);
    for (const int variable : topologicalOrder(network)) {
        for (int sample = 0; sample < count; ++sample) {
            std::size_t row = 0;
            for (const int parent : network[variable].parents) {
                row = row * network[parent].states.size() + samples_[parent][sample];
            }
            samples_[variable].push_back(random.weighted(network[variable].row(row)));
        }
        control.check();
    }
}

double Relevance::between(int a, int b) const {
    // States past this many are pooled, which keeps the joint table small and can only understate the information.
    constexpr int mostStates = 128;
    std::vector<int> ofA(std::min(network_[a].stateCount(), mostStates));
    std::vector<int> ofB(std::min(network_[b].stateCount(), mostStates));
    std::vector<int> ofBoth(ofA.size() * ofB.size());
    for (std::size_t sample = 0; sample < samples_[a].size(); ++sample) {
        ++ofBoth[samples_[a][sample] % mostStates * ofB.size() + samples_[b][sample] % mostStates];
    }
    for (std::size_t cell = 0; cell < ofBoth.size(); ++cell) {
        ofA[cell / ofB.size()] += ofBoth[cell];
        ofB[cell % ofB.size()] += ofBoth[cell];
    }
    const auto total = static_cast<double>(samples_[a].size());
    const double noise = 2 * std::sqrt(static_cast<double>((ofA.size() - 1) * (ofB.size() - 1)) / 2) / total;
    return std::max(0.0, entropy(ofA, total) + entropy(ofB, total) - entropy(ofBoth, total) - noise);
}

std::vector<int> Relevance::ranked(const std::vector<int>& classes, std::vector<int> candidates) const {
    const std::vector<int> distances = arcsAwayFrom(network_, classes);
    const VariableSet dependent = connectedTo(network_, classes, VariableSet(network_.size()));
    std::vector<double> information(network_.size());
    for (const int candidate : candidates) {
        for (const int variable : classes) {
            information[candidate] += dependent[candidate] ? between(variable, candidate) : 0;
        }
    }
    std::ranges::stable_sort(candidates, {}, [&](int at) { return std::pair(-information[at], distances[at]); });
    return candidates;
}

} // namespace oddscope::compiler
