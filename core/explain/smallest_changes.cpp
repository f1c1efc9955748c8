#include "core/explain/smallest_changes.h"

#include "core/explain/set_nodes.h"

#include <algorithm>

namespace oddscope {

namespace {

/// Shortest paths to the wanted sinks, where an edge costs 1 if it changes a feature.
class ChangePaths {
public:
    ChangePaths(const Diagram& diagram, const Instance& start, const Instance& changeTo, const DecisionFilter& wanted)
        : diagram_(diagram), start_(start), changeTo_(changeTo), distances_(diagram.size(), barred),
          families_(diagram.size()) {
        for (Node node = 0; node < diagram.size(); ++node) {
            if (diagram.isSink(node) && wanted(diagram.decision(node))) {
                distances_[node] = 0;
            }
            for (int state = 0; state < std::ssize(diagram.children(node)); ++state) {
                distances_[node] = std::min(distances_[node], distanceThrough(node, state));
            }
        }
    }

    /// The sets of features that the shortest paths from `node` change.
    Node family(Node node, SetNodes& sets) {
        if (distances_[node] == 0 || distances_[node] == barred) {
            return distances_[node] == 0 ? SetFamily::onlyEmptySet : SetFamily::noSets;
        }
        if (!families_[node]) {
            Node without = SetFamily::noSets;
            Node with = SetFamily::noSets;
            for (int state = 0; state < std::ssize(diagram_.children(node)); ++state) {
                if (distanceThrough(node, state) == distances_[node]) {
                    Node& side = cost(diagram_.feature(node), state) == 0 ? without : with;
                    side = sets.unite(side, family(diagram_.child(node, state), sets));
                }
            }
            families_[node] = sets.family(diagram_.level(node), without, with);
        }
        return *families_[node];
    }

private:
    static constexpr int barred = 1 << 28;

    int cost(int feature, int state) const {
        if (start_[feature] == unobserved || start_[feature] == state) {
            return 0;
        }
        return changeTo_[feature] == unobserved || changeTo_[feature] == state ? 1 : barred;
    }
    int distanceThrough(Node node, int state) const {
        return cost(diagram_.feature(node), state) + distances_[diagram_.child(node, state)];
    }

    const Diagram& diagram_;
    const Instance& start_;
    const Instance& changeTo_;
    std::vector<int> distances_;
    std::vector<std::optional<Node>> families_;
};

} // namespace

SetFamily smallestChanges(const Diagram& diagram, const Instance& start, const Instance& changeTo,
                          const DecisionFilter& wanted, std::size_t steps, const Control& control) {
    SetNodes sets(diagram, WorkBudget(steps, control));
    return sets.extract(ChangePaths(diagram, start, changeTo, wanted).family(diagram.root(), sets));
}

} // namespace oddscope
