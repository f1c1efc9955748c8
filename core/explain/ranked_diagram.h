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
    static std::optional<RankedDiagram> of(const Diagram& diagram, const Control& control = Control::none());

    /// For both, `instance` must guarantee `decision`.
    std::optional<int> robustness(const Instance& instance, int decision);
    FeatureSet shortestReason(const Instance& instance, int decision);

private:
    static constexpr std::size_t noPayment = SIZE_MAX;
    /// A feature that was kept or changed, after the payment `earlier`.
    struct Payment {
        int feature = 0;
        std::size_t earlier = noPayment;
    };
    /// The best node that so many payments reach.
    struct Reach {
        Node node = 0;
        int cost = 0;
        std::size_t lastPayment = noPayment;
    };
    /// What is paid for: keeping a feature while the others take their worst states, or changing one to its worst.
    enum class Move { Keep, Change };

    RankedDiagram(const Diagram& diagram, const Control& control);
    bool ranksHold(const Control& control) const;
    /// The fewest moves that ensure `decision`, or that overturn it.
    std::optional<Reach> cheapest(const Instance& instance, int decision, Move move);
    /// Where `state` leads from `node` at `level`; for `unobserved`, to the child that is worst for `decision`.
    Node step(Node node, int level, int state, int decision) const;
    bool isBetter(Node a, Node b, int decision) const {
        return decision == 1 ? ranks_[a] > ranks_[b] : ranks_[a] < ranks_[b];
    }

    const Diagram* diagram_;
    std::vector<double> ranks_;                      ///< by node, the share of the second decision
    std::vector<std::array<Node, 2>> worstChildren_; ///< by node and decision
    std::vector<Reach> reached_;                     ///< by rising cost, each with a better node than the one before
    std::vector<Reach> next_;
    std::vector<Payment> payments_;
};

} // namespace oddscope
