#include "core/diagram/counting.h"

#include <algorithm>
#include <numeric>

namespace oddscope {
namespace {

/// How many completions end at each sink. All of them start at the root and each node shares its own out evenly,
/// so skipped features need no bookkeeping and every division is exact.
template <typename Integer>
Outcomes shareOut(const Diagram& diagram, const Instance& partial) {
    std::vector<Integer> passing(diagram.size());
    passing[diagram.root()] = 1;
    for (int feature = 0; feature < diagram.featureCount(); ++feature) {
        if (partial[feature] == unobserved) {
            passing[diagram.root()] *= diagram.stateCount(feature);
        }
    }
    for (Node node = diagram.root(); !diagram.isSink(node); --node) {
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

Outcomes countOutcomes(const Diagram& diagram) {
    return countOutcomes(diagram, Instance(diagram.featureCount(), unobserved));
}

Outcomes countOutcomes(const Diagram& diagram, const Instance& partial) {
    const std::vector<int>& counts = diagram.shape().stateCounts;
    const bool fitsAWord = std::accumulate(counts.begin(), counts.end(), 1.0, std::multiplies()) < 0x1p63;
    return fitsAWord ? shareOut<std::uint64_t>(diagram, partial) : shareOut<Count>(diagram, partial);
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
