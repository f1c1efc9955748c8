#pragma once

#include "core/search/state_leads.h"

namespace oddscope::search {

/// Elimination with a budget takes time in proportion to that budget. This bound takes none: it charges a toll on the
/// lead for each unit of cost, and no instance that wins the duel can cost less than the best one then suggests (a
/// Lagrangian relaxation). Among thousands of features it is nearly exact, and leaves elimination a handful of them.
class TollBound {
public:
    /// Finds the most telling toll. `duel` must be plain, and all three must outlive this.
    TollBound(StateLeads& leads, const Duel& duel, const Region& region, Effort& effort);

    /// No instance of the region that wins the duel costs less.
    double leastCost() const { return costAt(lead_, toll_); }
    /// Holds the same winners as the region. Each feature's cheapest state costs nothing, and the budget is what is
    /// left.
    Region narrowed(Effort& effort) const;

private:
    double costAt(double lead, double toll) const;

    StateLeads& leads_;
    const Duel& duel_;
    const Region& region_;
    double toll_ = 1;
    double lead_ = HUGE_VAL;
};

} // namespace oddscope::search
