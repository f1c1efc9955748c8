#include "core/diagram/counting.h"

#include "core/diagram/work_budget.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace oddscope {
namespace {

/// How many completions end at each sink. All of them start at the root and each node shares its own out evenly,
/// so skipped features need no bookkeeping and every division is exact.
template <typename Integer>
Outcomes shareOut(const Diagram& diagram, const Instance& partial, const Control& control) {
    std::vector<Integer> passing(diagram.size());
    passing[diagram.root()] = 1;
    // Each product of a long number copies it, so the factors are gathered into words first.
    std::uint64_t factor = 1;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        factor *= partial[feature] == unobserved ? diagram.stateCount(feature) : 1;
        if (factor > UINT32_MAX) {
            control.check();
            passing[diagram.root()] *= std::exchange(factor, 1);
        }
    }
    passing[diagram.root()] *= factor;
    for (Node node = diagram.root(); !diagram.isSink(node); --node) {
        if ((diagram.root() - node) % nodesPerCheck == 0) {
            control.check();
        }
        Integer here = std::move(passing[node]);
        const int state = partial[diagram.feature(node)];
        if (state != unobserved) {
            passing[diagram.child(node, state)] += here;
            continue;
        }
        here /= diagram.children(node).size();
        for (const Node child : diagram.children(node)) {
            passing[child] += here;
        }
    }
    return {{passing.begin(), passing.begin() + diagram.decisionCount()}, passing[diagram.sink(impossible)]};
}

} // namespace

Count Outcomes::total() const {
    return std::accumulate(decisions.begin(), decisions.end(), impossible);
}

Outcomes countOutcomes(const Diagram& diagram, const Control& control) {
    return countOutcomes(diagram, Instance(diagram.featureCount(), unobserved), control);
}

Outcomes countOutcomes(const Diagram& diagram, const Instance& partial, const Control& control) {
    const std::vector<int>& counts = diagram.shape().stateCounts;
    const bool fitsAWord = std::accumulate(counts.begin(), counts.end(), 1.0, std::multiplies()) < 0x1p63;
    return fitsAWord ? shareOut<std::uint64_t>(diagram, partial, control) : shareOut<Count>(diagram, partial, control);
}

std::uint64_t layeredNodeCount(const Diagram& diagram) {
    // A node has a copy on each level from just below its highest parent down to its own.
    std::vector<int> highest(diagram.size(), diagram.featureCount());
    highest[diagram.root()] = 0;
    std::uint64_t count = 0;
    for (Node node = diagram.size(); node-- > 0;) {
        count += std::min(diagram.level(node) + 1, diagram.featureCount()) - highest[node];
        for (const Node child : diagram.children(node)) {
            highest[child] = std::min(highest[child], diagram.level(node) + 1);
        }
    }
    return count;
}

} // namespace oddscope
