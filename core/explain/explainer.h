#pragma once

#include "core/explain/ranked_diagram.h"

#include <optional>
#include <vector>

namespace oddscope {

/// What can always be said of an instance at once.
struct Verdict {
    /// As settledDecision(). The rest is filled in only when hasReasons().
    std::optional<int> decision;
    std::optional<int> robustness; ///< nothing where no possible instance has another decision
    FeatureSet reason;             ///< a sufficient reason
    bool provenShortest = false;

    bool hasReasons() const { return decision && *decision != impossible; }
};

/// Gives the robustness and a shortest sufficient reason of one instance after another, and reuses its memory. It
/// takes one pass over the diagram and a search of bounded length, or far less for a RankedDiagram. One thread at a
/// time.
///
/// An instance may leave features unobserved. Where it guarantees a decision, its reasons are sets of its observed
/// features, and its robustness is how many of those must change to lose the guarantee.
class Explainer {
public:
    /// About a tenth of a second, which the search for a shortest reason seldom needs.
    static constexpr std::size_t usualSearchSteps = 20'000'000;

    /// `diagram` must outlive the explainer.
    explicit Explainer(const Diagram& diagram, std::size_t searchSteps = usualSearchSteps,
                       const Control& control = Control::none());

    Verdict explain(const Instance& instance, const Control& control = Control::none());
    /// The robustness alone, which spares the search.
    std::optional<int> robustness(const Instance& instance);

private:
    /// Of the part of the diagram below a node.
    struct Bounds {
        int changes = 0; ///< the fewest changes that reach another decision
        int keeps = 0;   ///< a reason has at least this many features besides the necessary ones
    };

    std::optional<int> prepare(const Instance& instance, int decision);
    void markNecessary(int decision);
    void boundLevel(int level);
    bool findReason(int allowance);
    bool search(std::size_t begin, int allowance);
    bool advance(std::size_t begin, int level, int state, int allowance);

    const Diagram& diagram_;
    std::optional<RankedDiagram> ranked_;
    std::size_t searchSteps_;
    std::vector<Node> levelEnds_; ///< the nodes of a level are those from levelEnds_[level + 1] up to its own entry

    Instance instance_;
    std::vector<char> necessary_; ///< by feature: changing it alone flips the decision
    std::vector<Bounds> bounds_;  ///< by node

    std::vector<Node> frontiers_;        ///< a stack of sets of nodes, each with its topmost node first
    std::vector<std::uint64_t> addedIn_; ///< by node, the last frontier that took it
    std::uint64_t frontierCount_ = 0;
    std::int64_t stepsLeft_ = 0;
    FeatureSet kept_;
};

} // namespace oddscope
