#pragma once

#include "core/explain/verify/pair_search.h"

namespace oddscope::search {

/// The pairs of instances that keep to a link for each feature, and complete two partial instances. A feature has a
/// state in both of those, or in neither.
struct PairRegion {
    std::vector<Link> links;
    Instance first;
    Instance second;

    explicit PairRegion(std::vector<Link> linksByFeature)
        : links(std::move(linksByFeature)), first(links.size(), unobserved), second(first) {}

    bool isOpen(int feature) const { return first[feature] == unobserved; }
    bool admits(int feature, int firstState, int secondState) const {
        return isOpen(feature) ? allows(links[feature], firstState, secondState)
                               : first[feature] == firstState && second[feature] == secondState;
    }
    bool mayDiffer(int feature) const {
        return isOpen(feature) ? links[feature] != Link::Same : first[feature] != second[feature];
    }
};

/// The decisions of the two instances of a pair.
struct Drop {
    int from = 0;
    int to = 0;
};

inline bool isDrop(int firstDecision, int secondDecision) {
    return secondDecision != impossible && secondDecision < firstDecision;
}

} // namespace oddscope::search
