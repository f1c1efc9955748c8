#pragma once

#include "core/search/effort.h"
#include "core/search/goal.h"
#include "core/search/product_tree.h"

namespace oddscope::search {

/// Max-sum elimination without a budget, for many plain duels side by side. A pass up the tree gives each duel's
/// greatest lead, and a pass back down gives it for every single state. For one thread at a time.
class StateLeads {
public:
    /// `tree` must have no hidden variables, and outlive this.
    StateLeads(const ProductTree& tree, const Control& control);

    const ScoreModel& model() const { return tree_.model(); }

    /// By duel: the greatest lead, less `toll` for each unit of an instance's cost. The budget plays no part.
    std::vector<double> greatest(std::span<const Duel> duels, const Region& region, double toll, Effort& effort);
    /// By slot and then by duel: the same if the slot's feature took that state, allowed or not, and at no cost.
    std::vector<double> withEachState(std::span<const Duel> duels, const Region& region, double toll, Effort& effort);

private:
    /// One way to reach an entry of a product. The entries of all nodes are numbered in one run.
    struct Step {
        int product = 0;
        int left = 0;
        int right = 0;
    };

    std::span<const Duel> nextGroup(std::span<const Duel> duels, std::size_t first) const;
    void passUp(std::span<const Duel> duels, const Region& region, double toll, Effort& effort);
    void passDown(std::size_t width, Effort& effort);

    const ProductTree& tree_;
    std::vector<int> firstEntries_{0}; ///< by node
    std::vector<int> factorEntries_;   ///< by factor, where its leaf starts
    std::vector<int> featureEntries_;  ///< likewise; -1 for a feature without a leaf
    std::vector<int> factorSizes_;
    std::vector<Step> steps_;
    std::vector<double> inside_;  ///< by entry and then by duel
    std::vector<double> outside_; ///< the best that the rest of the tree can add
};

} // namespace oddscope::search
