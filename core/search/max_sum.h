#pragma once

#include "core/search/lead_bound.h"

#include <map>

namespace oddscope::search {

/// Where nothing is hidden, a lead is a sum of small terms, and max-sum elimination finds the greatest exactly.
class MaxSum final : public LeadBound {
public:
    /// `tree` must have no hidden variables, and outlive this.
    explicit MaxSum(const ProductTree& tree) : tree_(tree) {}

    int mostUnits() const override;
    std::vector<double> leads(int challenger, int holder, const Prices& prices, Effort& effort) override;

    /// An instance with the greatest lead in a plain duel. Features that play no part keep their states in `near`.
    Instance best(const Duel& duel, const Prices& prices, Instance near, Effort& effort);

private:
    TreeTables& update(int challenger, int holder, const Prices& prices, Effort& effort);
    void fillLeaf(TreeTables& state, int node, int challenger, int holder) const;
    void multiply(TreeTables& state, int node) const;

    const ProductTree& tree_;
    std::map<std::pair<int, int>, TreeTables> byDuel_;
};

} // namespace oddscope::search
