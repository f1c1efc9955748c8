#pragma once

#include "core/diagram/pair_memo.h"
#include "core/explain/set_family.h"

namespace oddscope {

/// Builds two-way diagrams that ask, for each feature in a diagram's order, whether it is in a set. A node is read in
/// one of two ways. As a *condition* on sets it does not care about a skipped feature, and its sinks are false and
/// true. As a *family* it has no set with a skipped feature, and its sinks are those of SetFamily.
class SetNodes {
public:
    static constexpr Node never = SetFamily::noSets;
    static constexpr Node always = SetFamily::onlyEmptySet;

    /// `diagram` must outlive this object.
    SetNodes(const Diagram& diagram, WorkBudget budget);

    Node condition(int level, Node without, Node with) { return without == with ? with : node(level, without, with); }
    Node either(Node a, Node b);

    Node family(int level, Node without, Node with) { return with == never ? without : node(level, without, with); }
    Node unite(Node a, Node b);

    /// The family of the minimal sets that meet a condition which holds for all their supersets too.
    Node minimalMeeting(Node condition);
    /// For such a condition, the family of the minimal sets whose complement fails it.
    Node minimalBlocking(Node condition);

    SetFamily extract(Node family) const;

private:
    struct Entry {
        int level;
        Node without;
        Node with;
    };

    Node node(int level, Node without, Node with);
    Node subtract(Node a, Node b);
    Node minimalSets(Node condition, bool blocking, std::vector<Node>& known);

    const Diagram& diagram_;
    WorkBudget budget_;
    std::vector<Entry> entries_;
    std::vector<PairMemo> unique_; ///< by level
    PairMemo disjunctions_;
    PairMemo unions_;
    PairMemo differences_;
};

} // namespace oddscope
