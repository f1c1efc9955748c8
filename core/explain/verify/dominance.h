#pragma once

#include "core/base/control.h"
#include "core/diagram/diagram.h"

namespace oddscope {

/// Tells in constant time, for many pairs of nodes, that the first never decides higher than the second.
///
/// The largest diagrams come from classifiers like naive Bayes, where the nodes of a level differ only in a threshold.
/// They fall into a few chains, each node at most the next, and one pass from the bottom finds those.
class Dominance {
public:
    /// `diagram` must outlive this.
    Dominance(const Diagram& diagram, const Control& control);

    /// Whether it is so even if the two go on by different instances.
    bool alwaysAtMost(Node first, Node second) const { return facts_[first].highest <= facts_[second].lowest; }
    /// For the same instance. False also where it is true but was not found out.
    bool knownAtMost(Node first, Node second) const {
        const Facts& a = facts_[first];
        const Facts& b = facts_[second];
        return alwaysAtMost(first, second) || (a.chain != noChain && a.chain == b.chain && a.rank <= b.rank);
    }

private:
    static constexpr Node noChain = UINT32_MAX;
    struct Facts {
        int lowest = INT32_MAX; ///< of the decisions that the node reaches, `impossible` aside
        int highest = INT32_MIN;
        /// None for a node that reaches the impossible sink, since "at most" is then not transitive.
        Node chain = noChain;
        Node rank = 0;
    };

    /// `nodes` are of one level, by rising mean decision.
    void formChains(const std::vector<std::pair<double, Node>>& nodes, const Control& control);
    bool proveAtMost(Node first, Node second, int& stepsLeft) const;

    const Diagram& diagram_;
    std::vector<Facts> facts_;
};

} // namespace oddscope
