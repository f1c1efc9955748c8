#pragma once

#include "core/base/workers.h"
#include "core/search/climb.h"
#include "core/search/focus_lookup.h"
#include "core/search/max_sum.h"
#include "core/search/state_leads.h"

namespace oddscope::search {

/// Answers the one question that every explanation comes down to: does a region hold a possible instance with a wanted
/// decision? It takes the cheapest method that can tell: elimination where that is exact, and else climbing, then the
/// bound, then branch and bound. Its calls throw Effort::UsedUp rather than guess. For one thread at a time.
class Adversary {
public:
    /// The network and the classifier must be valid, and outlive it. 0 threads means every core.
    Adversary(const Network& network, const Classifier& classifier, int threads, const Control& control);
    Adversary(const Adversary&) = delete;
    Adversary& operator=(const Adversary&) = delete;

    const ScoreModel& model() const { return model_; }
    const Scorer& scorer() const { return scorer_; }

    /// Nothing is a proof. The search starts at `near`, which may be partial or empty.
    std::optional<DecidedInstance> find(const Region& region, const Goal& goal, const Instance& near, Effort& effort);
    /// As Reasoner::find(), within so many seconds by the cost model.
    Lookup lookUp(const Region& region, const DecisionFilter& wanted, const Instance& near, double seconds,
                  const Control& control);
    /// Climbing alone, so nothing proves nothing. `from` moves to the highest point of the most promising climb.
    std::optional<DecidedInstance> climb(const Region& region, const Goal& goal, Instance& from, Effort& effort);
    /// Whether the bound alone shows that there is no such instance.
    bool rulesOut(const Region& region, const Goal& goal, Effort& effort);
    /// No such instance costs less; infinite if there is none.
    double leastCost(const Region& region, const Goal& goal, Effort& effort);

    /// Where elimination settles the goal exactly, in polynomial time; otherwise null.
    StateLeads* exactFor(const Goal& goal, const Control& control);

private:
    const ProductTree* tree(const Control& control);
    LeadBound& bound(int worker);
    /// Those that the bound does not rule out, in their order; with `oneIsEnough`, at least one if there is any.
    std::vector<const Way*> openAmong(const std::vector<const Way*>& ways, const Goal& goal, const Region& region,
                                      bool oneIsEnough, Effort& effort);

    ScoreModel model_;
    Scorer scorer_;
    Workers workers_;
    bool treeTried_ = false;
    std::optional<ProductTree> tree_;
    std::vector<std::unique_ptr<LeadBound>> bounds_; ///< by worker
    std::optional<StateLeads> stateLeads_;
    FocusLookup focus_;
    std::size_t lastOpenWay_ = 0; ///< what kept rulesOut() from a proof is likely to do so again
};

} // namespace oddscope::search
