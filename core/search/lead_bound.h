#pragma once

#include "core/search/effort.h"
#include "core/search/goal.h"
#include "core/search/product_tree.h"

namespace oddscope::search {

/// Bounds from above the lead that any instance of a region can have. It keeps its tables, so a region that differs
/// little from the last one costs little. For one thread at a time.
class LeadBound {
public:
    LeadBound() = default;
    virtual ~LeadBound() = default;
    LeadBound(const LeadBound&) = delete;
    LeadBound& operator=(const LeadBound&) = delete;

    /// The finest division of a budget that it can afford.
    virtual int mostUnits() const = 0;
    /// By level: at least the lead of every instance that spends so many units. The last holds for all further levels.
    virtual std::vector<double> leads(int challenger, int holder, const Prices& prices, Effort& effort) = 0;

    /// At least the amount by which an instance of the region wins the closest duel of `way`. Unless that is
    /// positive, none wins them all.
    double margin(const Way& way, const Region& region, Effort& effort);
    /// No instance of the region that wins all the duels costs less. Infinite if there is none.
    double leastCost(const Way& way, const Region& region, Effort& effort);

private:
    /// By level, up to the budget.
    std::vector<double> margins(const Way& way, const Prices& prices, Effort& effort);
};

} // namespace oddscope::search
