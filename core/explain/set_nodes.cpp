#include "core/explain/set_nodes.h"

#include <algorithm>
#include <utility>

namespace oddscope {

namespace {
constexpr Node notYet = UINT32_MAX;
}

SetNodes::SetNodes(const Diagram& diagram, WorkBudget budget)
    : diagram_(diagram), budget_(budget), entries_(2, {diagram.featureCount(), never, never}),
      unique_(diagram.featureCount()) {}

Node SetNodes::node(int level, Node without, Node with) {
    return unique_[level].get(without, with, budget_, [&] {
        entries_.push_back({level, without, with});
        return static_cast<Node>(entries_.size() - 1);
    });
}

Node SetNodes::either(Node a, Node b) {
    if (a > b) {
        std::swap(a, b);
    }
    if (a == never || a == b) {
        return b;
    }
    if (a == always) {
        return always;
    }
    return disjunctions_.get(a, b, budget_, [&] {
        const int level = std::min(entries_[a].level, entries_[b].level);
        const auto split = [&](Node at) { return entries_[at].level == level ? entries_[at] : Entry{level, at, at}; };
        const Entry first = split(a);
        const Entry second = split(b);
        const Node without = either(first.without, second.without);
        return condition(level, without, either(first.with, second.with));
    });
}

Node SetNodes::unite(Node a, Node b) {
    if (a > b) {
        std::swap(a, b);
    }
    if (a == never || a == b) {
        return b;
    }
    return unions_.get(a, b, budget_, [&] {
        const int level = std::min(entries_[a].level, entries_[b].level);
        const auto split = [&](Node at) {
            return entries_[at].level == level ? entries_[at] : Entry{level, at, never};
        };
        const Entry first = split(a);
        const Entry second = split(b);
        const Node without = unite(first.without, second.without);
        return family(level, without, unite(first.with, second.with));
    });
}

Node SetNodes::subtract(Node a, Node b) {
    while (a != never && entries_[b].level < entries_[a].level) {
        b = entries_[b].without;
    }
    if (a == never || a == b) {
        return never;
    }
    if (b == never) {
        return a;
    }
    return differences_.get(a, b, budget_, [&] {
        const Entry first = entries_[a];
        const Entry second = entries_[b].level == first.level ? entries_[b] : Entry{first.level, b, never};
        const Node without = subtract(first.without, second.without);
        return family(first.level, without, subtract(first.with, second.with));
    });
}

// A set that is minimal with the top feature's help, and also works without it, is minimal without it as well. So a
// plain difference removes all the supersets.
Node SetNodes::minimalSets(Node condition, bool blocking, std::vector<Node>& known) {
    if (condition <= always) {
        return (condition == always) == blocking ? SetFamily::noSets : SetFamily::onlyEmptySet;
    }
    if (known[condition] == notYet) {
        const Entry entry = entries_[condition];
        const Node unaided = minimalSets(blocking ? entry.with : entry.without, blocking, known);
        const Node aided = minimalSets(blocking ? entry.without : entry.with, blocking, known);
        known[condition] = family(entry.level, unaided, subtract(aided, unaided));
    }
    return known[condition];
}

Node SetNodes::minimalMeeting(Node condition) {
    std::vector<Node> known(condition + 1, notYet);
    return minimalSets(condition, false, known);
}

Node SetNodes::minimalBlocking(Node condition) {
    std::vector<Node> known(condition + 1, notYet);
    return minimalSets(condition, true, known);
}

SetFamily SetNodes::extract(Node family) const {
    std::vector<bool> reached(family + 1);
    reached[family] = true;
    for (Node at = family; at > always; --at) {
        if (reached[at]) {
            reached[entries_[at].without] = true;
            reached[entries_[at].with] = true;
        }
    }
    SetFamily sets;
    std::vector<Node> renamed = {SetFamily::noSets, SetFamily::onlyEmptySet};
    renamed.resize(std::max(family, always) + 1);
    for (Node at = always + 1; at <= family; ++at) {
        if (reached[at]) {
            const Entry& entry = entries_[at];
            renamed[at] = sets.addBranch(diagram_.order()[entry.level], renamed[entry.without], renamed[entry.with]);
        }
    }
    sets.setRoot(renamed[family]);
    return sets;
}

} // namespace oddscope
