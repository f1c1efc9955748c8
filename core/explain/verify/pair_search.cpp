#include "core/explain/verify/pair_search.h"

#include "core/explain/node_map.h"

#include <algorithm>
#include <climits>

namespace oddscope {

std::vector<int> InstancePair::differingFeatures() const {
    std::vector<int> features;
    for (int feature = 0; feature < static_cast<int>(first.size()); ++feature) {
        if (first[feature] != second[feature]) {
            features.push_back(feature);
        }
    }
    return features;
}

bool allows(Link link, int firstState, int secondState) {
    return firstState == secondState || link == Link::Any ||
           link == (firstState < secondState ? Link::Rising : Link::Falling);
}

InstancePair tightened(const Diagram& diagram, InstancePair pair) {
    const bool drop = pair.secondDecision < pair.firstDecision;
    for (const int feature : pair.differingFeatures()) {
        Instance closer = pair.second;
        closer[feature] = pair.first[feature];
        const int decision = diagram.evaluate(closer);
        if (decision != impossible && (drop ? decision < pair.firstDecision : decision > pair.firstDecision)) {
            pair.second = std::move(closer);
            pair.secondDecision = decision;
        }
    }
    return pair;
}

struct PairSearch::Walk {
    const std::vector<Link>& links;
    int lastFreeLevel; ///< below it, paths that have met cannot part again
    WorkBudget budget;
    NodeMap seen;
    InstancePair found;
};

PairSearch::PairSearch(const Diagram& diagram, const Control& control)
    : diagram_(diagram), control_(control), reach_(diagram.size(), {INT_MAX, INT_MIN}) {
    for (int decision = 0; decision < diagram.decisionCount(); ++decision) {
        reach_[diagram.sink(decision)] = {decision, decision};
    }
    for (Node node = diagram.sinkCount(); node < diagram.size(); ++node) {
        for (const Node child : diagram.children(node)) {
            reach_[node].lowest = std::min(reach_[node].lowest, reach_[child].lowest);
            reach_[node].highest = std::max(reach_[node].highest, reach_[child].highest);
        }
    }
}

std::optional<InstancePair> PairSearch::findDrop(const std::vector<Link>& links) const {
    control_.check();
    int lastFreeLevel = diagram_.featureCount() - 1;
    while (lastFreeLevel >= 0 && links[diagram_.order()[lastFreeLevel]] == Link::Same) {
        --lastFreeLevel;
    }
    const Instance firstStates(diagram_.featureCount(), 0);
    Walk walk{links, lastFreeLevel, WorkBudget(SIZE_MAX, control_), {}, {firstStates, firstStates}};
    if (!visit(walk, diagram_.root(), diagram_.root())) {
        return std::nullopt;
    }
    return tightened(diagram_, std::move(walk.found));
}

bool PairSearch::visit(Walk& walk, Node first, Node second) const {
    if (reach_[first].highest <= reach_[second].lowest) {
        return false;
    }
    const int level = std::min(diagram_.level(first), diagram_.level(second));
    if (level == diagram_.featureCount()) {
        walk.found.firstDecision = diagram_.decision(first);
        walk.found.secondDecision = diagram_.decision(second);
        return true;
    }
    if ((first == second && level > walk.lastFreeLevel) || walk.seen.find(first, second)) {
        return false;
    }
    walk.seen.insert(first, second, 0, walk.budget);
    const int feature = diagram_.order()[level];
    const auto follow = [&](Node node, int state) {
        return diagram_.level(node) == level ? diagram_.child(node, state) : node;
    };
    const Link link = walk.links[feature];
    const int states = diagram_.stateCount(feature);
    for (int a = 0; a < states; ++a) {
        const int from = allows(link, 1, 0) ? 0 : a;
        const int to = allows(link, 0, 1) ? states - 1 : a;
        for (int b = from; b <= to; ++b) {
            if (visit(walk, follow(first, a), follow(second, b))) {
                walk.found.first[feature] = a;
                walk.found.second[feature] = b;
                return true;
            }
        }
    }
    return false;
}

} // namespace oddscope
