#include "core/explain/set_family.h"

#include <algorithm>
#include <set>

namespace oddscope {

SetFamily::SetFamily() : branches_(2) {
    branches_[noSets] = {.shortest = INT32_MAX, .longest = -1};
}

SetFamily::SetFamily(const FeatureSet& set) : SetFamily() {
    Node node = onlyEmptySet;
    for (const int feature : set) {
        node = addBranch(feature, noSets, node);
    }
    setRoot(node);
}

Node SetFamily::addBranch(int feature, Node without, Node with) {
    branches_.push_back({feature, without, with, std::min(branches_[without].shortest, branches_[with].shortest + 1),
                         std::max(branches_[without].longest, branches_[with].longest + 1)});
    return static_cast<Node>(branches_.size() - 1);
}

void SetFamily::setRoot(Node root) {
    std::vector<Count> counts(branches_.size());
    counts[onlyEmptySet] = 1;
    for (Node node = onlyEmptySet + 1; node <= root; ++node) {
        counts[node] = counts[branches_[node].without] + counts[branches_[node].with];
    }
    root_ = root;
    count_ = counts[root];
}

FeatureSet SetFamily::features() const {
    std::set<int> found;
    for (Node node = onlyEmptySet + 1; node <= root_; ++node) {
        found.insert(branches_[node].feature);
    }
    return {found.begin(), found.end()};
}

// A branch that holds no set of this size holds a shorter one, which was listed before. So the dead ends cost no more
// than the output.
bool SetFamily::visitOfSize(Node node, int size, FeatureSet& chosen,
                            const std::function<bool(const FeatureSet&)>& visit) const {
    const Branch& branch = branches_[node];
    if (size < branch.shortest || size > branch.longest) {
        return true;
    }
    if (node == onlyEmptySet) {
        return visit(chosen);
    }
    chosen.push_back(branch.feature);
    const bool wantsMore = visitOfSize(branch.with, size - 1, chosen, visit);
    chosen.pop_back();
    return wantsMore && visitOfSize(branch.without, size, chosen, visit);
}

void SetFamily::forEach(const std::function<bool(const FeatureSet&)>& visit, const Control& control) const {
    FeatureSet sorted;
    const std::function visitSorted = [&](const FeatureSet& set) {
        control.check();
        sorted = set;
        std::ranges::sort(sorted);
        return visit(sorted);
    };
    FeatureSet chosen;
    for (int size = branches_[root_].shortest; size <= branches_[root_].longest; ++size) {
        if (!visitOfSize(root_, size, chosen, visitSorted)) {
            return;
        }
    }
}

std::vector<FeatureSet> SetFamily::first(std::size_t most, const Control& control) const {
    std::vector<FeatureSet> sets;
    if (most > 0) {
        forEach(
            [&](const FeatureSet& set) {
                sets.push_back(set);
                return sets.size() < most;
            },
            control);
    }
    return sets;
}

} // namespace oddscope
