#pragma once

#include "core/explain/set_family.h"

#include <array>
#include <optional>
#include <vector>

namespace oddscope {

/// A diagram with two decisions in which, at every level, the nodes can be ranked so that a higher one decides for
/// the second decision whenever a lower one does. Naive Bayes with no zeros gives one. Of any set of nodes only the
/// worst then matters, so an answer takes time in the square of the number of features, however large the diagram is.
class RankedDiagram {
public:
    /// Nothing if `diagram`, which must outlive the result, is not of that kind. Linear in its size.
    static std::optional<RankedDiagram> of(const Diagram& diagram);

    /// For both, `instance` must guarantee `decision`.
    std::optional<int> robustness(const Instance& instance, int decision);
    FeatureSet shortestReason(const Instance& instance, int decision);

private:
    explicit RankedDiagram(const Diagram& diagram);
    bool ranksHold() const;
    /// Where `state` leads from `node` at `level`; for `unobserved`, to the child that is worst for `decision`.
    Node follow(Node node, int level, int state, int decision) const;
    bool isBetter(Node a, Node b, int decision) const {
        return decision == 1 ? ranks_[a] > ranks_[b] : ranks_[a] < ranks_[b];
    }

    const Diagram* diagram_;
    std::vector<double> ranks_;                      ///< by node, the share of the second decision
    std::vector<std::array<Node, 2>> worstChildren_; ///< by node and decision
    std::vector<Node> reached_;                      ///< by the number of features kept or changed so far
    std::vector<char> keeps_;                        ///< by level and that number: how the best node was reached
};

} // namespace oddscope
