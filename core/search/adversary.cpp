#include "core/search/adversary.h"

#include "core/search/branch_and_bound.h"
#include "core/search/ratio_bound.h"

namespace oddscope::search {
namespace {

/// So many ways are climbed before the bound is asked which others are worth it.
constexpr std::size_t waysClimbedFirst = 2;

/// Rules nothing out, so that branch and bound tries every instance that the budget allows.
class NoBound final : public LeadBound {
public:
    int mostUnits() const override { return 1; }
    std::vector<double> leads(int /*challenger*/, int /*holder*/, const Prices& prices, Effort& effort) override {
        effort.spend(10.0 * static_cast<double>(prices.bySlot.size()));
        return {boundlessLead};
    }
};

} // namespace

Adversary::Adversary(const ScoreModel& model, int threads, const Control& control)
    : model_(model), scorer_(model, control), workers_(threads), bounds_(threads), focus_(model) {}

const ProductTree* Adversary::tree(const Control& control) {
    if (!treeTried_) {
        tree_ = ProductTree::of(model_, control);
        treeTried_ = true;
    }
    return tree_ ? &*tree_ : nullptr;
}

LeadBound& Adversary::bound(int worker) {
    std::unique_ptr<LeadBound>& own = bounds_[worker];
    if (!own && !tree_) {
        own = std::make_unique<NoBound>();
    } else if (!own && model_.hasHiddenVariables()) {
        own = std::make_unique<RatioBound>(*tree_);
    } else if (!own) {
        own = std::make_unique<MaxSum>(*tree_);
    }
    return *own;
}

MaxSum* Adversary::exactFor(const Goal& goal, const Control& control) {
    const bool exact = !model_.hasHiddenVariables() && goal.isPlain() && tree(control) && tree_->hasConstraints();
    return exact ? &static_cast<MaxSum&>(bound(0)) : nullptr;
}

std::optional<DecidedInstance> Adversary::climb(const Region& region, const Goal& goal, Instance& from,
                                                Effort& effort) {
    const Climber climber(model_, scorer_, goal, effort);
    const Instance start = region.nearest(from);
    const std::vector<const Way*> ways = climber.nearestWays(start);
    for (std::size_t at = 0; at < std::min(ways.size(), waysClimbedFirst); ++at) {
        Instance instance = start;
        if (const auto decision = climber.climb(*ways[at], region, instance)) {
            return DecidedInstance{std::move(instance), *decision};
        }
        if (at == 0) {
            from = std::move(instance);
        }
    }
    return std::nullopt;
}

bool Adversary::rulesOut(const Region& region, const Goal& goal, Effort& effort) {
    if (!tree(effort.control())) {
        return focus_.find(region, goal, effort).provenNone();
    }
    for (std::size_t tried = 0; tried < goal.ways.size(); ++tried) {
        const std::size_t way = (lastOpenWay_ + tried) % goal.ways.size();
        if (bound(0).margin(goal.ways[way], region, effort) > 0) {
            lastOpenWay_ = way;
            return false;
        }
    }
    return true;
}

double Adversary::leastCost(const Region& region, const Goal& goal, Effort& effort) {
    tree(effort.control());
    Region cheaper = region;
    double least = HUGE_VAL;
    for (const Way& way : goal.ways) {
        least = std::min(least, bound(0).leastCost(way, cheaper, effort));
        if (least < cheaper.budget && cheaper.budget < HUGE_VAL) {
            cheaper.budget = least;
        }
    }
    return least;
}

std::optional<DecidedInstance> Adversary::find(const Region& region, const Goal& goal, const Instance& near,
                                               Effort& effort) {
    if (goal.ways.empty() || !region.affords(region.leastCost())) {
        return std::nullopt;
    }
    MaxSum* const exact = exactFor(goal, effort.control());
    const Instance start = region.nearest(near);
    if (Instance from = start; !exact) {
        if (auto found = climb(region, goal, from, effort)) {
            return found;
        }
    }
    if (!tree(effort.control())) {
        if (Lookup lookup = focus_.find(region, goal, effort); lookup.known) {
            return std::move(lookup.found);
        }
    }
    const Climber climber(model_, scorer_, goal, effort);
    const std::vector<const Way*> ways = climber.nearestWays(start);
    std::vector<const Way*> open;
    for (std::size_t at = 0; at < ways.size(); ++at) {
        const Way& way = *ways[at];
        if (bound(0).margin(way, region, effort) <= 0) {
            continue;
        }
        open.push_back(&way);
        if (exact || at >= waysClimbedFirst) {
            Instance instance =
                exact ? exact->best(way.front(), Prices(region, exact->mostUnits()), start, effort) : start;
            if (const auto decision = climber.climb(way, region, instance)) {
                return DecidedInstance{std::move(instance), *decision};
            }
        }
    }
    const BranchAndBound::Bounds bounds = [this](int worker) -> LeadBound& { return bound(worker); };
    for (const Way* way : open) {
        if (auto found = BranchAndBound(model_, scorer_, goal, *way, effort).run(region, start, bounds, workers_)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace oddscope::search
