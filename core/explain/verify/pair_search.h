#pragma once

#include "core/explain/verify/dominance.h"

namespace oddscope {

/// Two possible instances with their decisions.
struct InstancePair {
    Instance first;
    Instance second;
    int firstDecision = 0;
    int secondDecision = 0;

    std::vector<int> differingFeatures() const;
    InstancePair swapped() const { return {second, first, secondDecision, firstDecision}; }
    bool operator==(const InstancePair&) const = default;
};

/// How a feature's state in the second instance of a pair may relate to that in the first.
enum class Link { Same, Rising, Falling, Any };

bool allows(Link link, int firstState, int secondState);

/// Makes the second instance agree with the first where that leaves its decision on the same side.
InstancePair tightened(const Diagram& diagram, InstancePair pair);

/// Walks two paths of a diagram at once. That is quadratic at worst, but close to linear when few links are free.
class PairSearch {
public:
    /// Both arguments must outlive the search.
    PairSearch(const Diagram& diagram, const Control& control);

    /// A pair that keeps to a link per feature, and whose second decision is lower than its first.
    std::optional<InstancePair> findDrop(const std::vector<Link>& links) const;

private:
    struct Walk;
    bool visit(Walk& walk, Node first, Node second) const;

    const Diagram& diagram_;
    const Control& control_;
    Dominance dominance_;
};

} // namespace oddscope
