#pragma once

#include "core/search/lead_bound.h"
#include "core/search/ratio_kernels.h"
#include "core/search/zero_scores.h"

#include <map>

namespace oddscope::search {

/// Variable elimination on ratios, for models with hidden variables.
///
/// Each node of the tree stands for a factor t, whose numbers depend on the features below it. Its table holds, for
/// each pair (a, b) of hidden states, a number R with t[challenger, a] <= R * t[holder, b] however those features are
/// chosen. So 0 says that the left side is always zero, and infinity says nothing. Tables multiply entry by entry, a
/// feature leaves by taking the greatest entry, and a hidden variable by a closed form for the ratio of two sums. With
/// every feature held, the bound is the lead itself.
class RatioBound final : public LeadBound {
public:
    /// `tree` must outlive this.
    explicit RatioBound(const ProductTree& tree) : tree_(tree), zeros_(tree.model()) {}

    int mostUnits() const override;
    std::vector<double> leads(int challenger, int holder, const Prices& prices, Effort& effort) override;

private:
    struct Layer : TreeTables {
        explicit Layer(const ProductTree& tree) : TreeTables(tree), spreads(tree.nodes().size()) {}

        /// Only where the challenger is the holder itself. By node, for each sum of two terms: how unequal the terms
        /// of the denominator can be.
        std::vector<std::vector<double>> spreads;
        std::size_t entries = 0;
    };

    /// A layer is worked out beside that of its holder, which lends it the spreads and the nodes that ignore the class.
    struct Work {
        Layer& own;
        Layer& holders;
        int challenger;
        int holder;
    };

    Layer& layerOf(int challenger, int holder);
    void update(const Work& work, const Prices& prices, Effort& effort);
    void fillLeaf(const Work& work, int node) const;
    void multiply(const Work& work, int node, int level, int entry);
    void sumOut(const Work& work, int node, std::size_t table);

    const ProductTree& tree_;
    ZeroScores zeros_;
    const RatioKernels& kernels_ = ratioKernels();
    std::map<std::pair<int, int>, Layer> layers_;
    std::vector<double> planes_; ///< one product: a table for each pair of states of the variable to be summed out
    std::vector<double> widenedLeft_;
    std::vector<double> widenedRight_;
};

} // namespace oddscope::search
