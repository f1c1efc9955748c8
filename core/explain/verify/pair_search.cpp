#include "core/explain/verify/pair_search.h"

#include "core/diagram/tuple_table.h"
#include "core/diagram/work_budget.h"
#include "core/explain/verify/regions.h"

#include <algorithm>
#include <array>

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
    TupleTable seen;
    std::vector<bool> seenTogether; ///< the pairs of a node with itself, which are most
    InstancePair found;

    /// Whether the pair is new.
    bool enter(Node first, Node second) {
        if (first != second) {
            const std::uint32_t before = seen.size();
            return seen.intern(std::array{first, second}) == before;
        }
        const bool isNew = !seenTogether[first];
        seenTogether[first] = true;
        return isNew;
    }
};

PairSearch::PairSearch(const Diagram& diagram, const Control& control)
    : diagram_(diagram), control_(control), dominance_(diagram, control) {}

std::optional<InstancePair> PairSearch::findDrop(const std::vector<Link>& links) const {
    control_.check();
    int lastFreeLevel = diagram_.featureCount() - 1;
    while (lastFreeLevel >= 0 && links[diagram_.order()[lastFreeLevel]] == Link::Same) {
        --lastFreeLevel;
    }
    const Instance firstStates(diagram_.featureCount(), 0);
    Walk walk{links,
              lastFreeLevel,
              TupleTable(2, 0, control_),
              std::vector<bool>(diagram_.size()),
              {firstStates, firstStates}};
    if (!visit(walk, diagram_.root(), diagram_.root())) {
        return std::nullopt;
    }
    return tightened(diagram_, std::move(walk.found));
}

bool PairSearch::visit(Walk& walk, Node first, Node second) const {
    if (dominance_.alwaysAtMost(first, second)) {
        return false;
    }
    const int level = std::min(diagram_.level(first), diagram_.level(second));
    if (level == diagram_.featureCount()) {
        walk.found.firstDecision = diagram_.decision(first);
        walk.found.secondDecision = diagram_.decision(second);
        return true;
    }
    if (level > walk.lastFreeLevel && (first == second || dominance_.knownAtMost(first, second))) {
        return false;
    }
    if (!walk.enter(first, second)) {
        return false;
    }
    if (walk.seen.size() % nodesPerCheck == nodesPerCheck - 1) {
        control_.check();
    }
    const int feature = diagram_.order()[level];
    const Link link = walk.links[feature];
    const int states = diagram_.stateCount(feature);
    for (int a = 0; a < states; ++a) {
        const int from = allows(link, 1, 0) ? 0 : a;
        const int to = allows(link, 0, 1) ? states - 1 : a;
        for (int b = from; b <= to; ++b) {
            if (visit(walk, follow(diagram_, first, level, a), follow(diagram_, second, level, b))) {
                walk.found.first[feature] = a;
                walk.found.second[feature] = b;
                return true;
            }
        }
    }
    return false;
}

} // namespace oddscope
