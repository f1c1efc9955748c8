#pragma once

#include "core/compile/problem.h"

#include <optional>

namespace oddscope::compiler {

/// How a feature order divides a problem into steps. Step k observes the feature order[k], multiplies its factors in,
/// and so takes a vector over cuts[k] to one over cuts[k + 1].
struct ChainShape {
    std::vector<int> order;
    std::vector<std::vector<int>> factors;
    /// The variables that factors on both sides share; those that leave the cut first are the slowest. The first cut
    /// is the class variables. Unless the sign decides, they stay to the end as the fastest axes.
    std::vector<Axes> cuts;
};

/// Takes features one at a time and finds the narrowest cut between those taken and the rest, as a maximum flow.
class CutFinder {
public:
    explicit CutFinder(const Problem& problem);

    /// log2 of the states of the cut if `feature` came next; nothing if that is too wide to sweep.
    std::optional<double> widthAfter(int feature);
    /// False if the cut is too wide.
    bool take(int feature);
    /// Once every feature is taken.
    ChainShape shape() const;

private:
    struct Edge {
        int to;
        int room;
    };

    int entryOf(int variable) const { return factorCount_ + 2 * variable; }
    bool isSink(int node, int feature) const;
    void link(int from, int to, int room);
    int saturate(int feature);
    int augment(const std::vector<int>& sources, int feature);
    void undoFlow();

    const Problem& problem_;
    int factorCount_;
    std::vector<int> factorOfFeature_;
    /// Nodes are the factors, then an entry and an exit per variable. Edge e ^ 1 is the reverse of edge e.
    std::vector<Edge> edges_;
    std::vector<std::vector<int>> edgesFrom_;
    std::vector<std::pair<int, int>> flows_; ///< an edge and what was sent along it
    std::vector<int> cameBy_;
    std::vector<int> queue_;
    std::vector<bool> included_; ///< by factor
    std::vector<int> waiting_;   ///< by variable: its factors that are not included
    ChainShape taken_;
};

std::optional<ChainShape> shapeOfOrder(const Problem& problem, const std::vector<int>& order, const Control& control);

} // namespace oddscope::compiler
