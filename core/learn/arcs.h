#pragma once

#include "core/learn/information.h"
#include "core/learn/recipe.h"

namespace oddscope {

/// Chooses the arcs of classifiers for one sample, and keeps what several models share.
///
/// A feature's parents are classes, and then features, the strongest first. The features among them are always linked
/// to each other. So the graph is no wider than k, and inference and explanation stay quick whatever is unobserved.
class ArcChooser {
public:
    /// Both must outlive it.
    ArcChooser(const Sample& sample, const Control& control) : sample_(sample), control_(control) {}

    /// With no tables. A tree has the largest sum of information given the classes, and the most informative feature
    /// as its root.
    Network choose(const Recipe& recipe);

private:
    /// Those of `candidates` that tell more about `variable` than they cost, and `fewest` in any case.
    std::vector<int> classParents(int variable, std::vector<int> candidates, std::size_t fewest) const;
    void linkFeatures(std::size_t mostParents, Network& network);

    const Sample& sample_;
    const Control& control_;
    std::optional<Network> naive_;
    std::vector<int> ranked_;
    std::optional<PairInformation> pairs_; ///< of `ranked_`
};

} // namespace oddscope
