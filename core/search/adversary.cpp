#include "core/search/adversary.h"

#include "core/base/machine.h"
#include "core/search/branch_and_bound.h"
#include "core/search/ratio_bound.h"
#include "core/search/toll_bound.h"

namespace oddscope::search {
namespace {

/// So many ways are climbed before the bound is asked which others are worth it.
constexpr std::size_t waysClimbedFirst = 2;

/// With a smaller budget, elimination is quicker than finding the toll.
bool isWorthAToll(const Region& region) {
    constexpr double leastBudget = 64;
    return region.budget >= leastBudget && region.budget < HUGE_VAL && region.hasWholeCosts();
}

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

Adversary::Adversary(const Network& network, const Classifier& classifier, int threads, const Control& control)
    : model_(network, classifier, control), scorer_(model_, control), workers_(threads > 0 ? threads : coreCount()),
      bounds_(workers_.count()), focus_(model_) {}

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

StateLeads* Adversary::exactFor(const Goal& goal, const Control& control) {
    if (model_.hasHiddenVariables() || !goal.isPlain() || !tree(control) || !tree_->hasConstraints()) {
        return nullptr;
    }
    return stateLeads_ ? &*stateLeads_ : &stateLeads_.emplace(*tree_, control);
}

// A way always goes to the same bound, which may still have its tables.
std::vector<const Way*> Adversary::openAmong(const std::vector<const Way*>& ways, const Goal& goal,
                                             const Region& region, bool oneIsEnough, Effort& effort) {
    constexpr double entriesWorthThreads = 1e5;
    const bool shared = tree_ && tree_->entries() > entriesWorthThreads;
    const std::size_t shares = shared ? std::min<std::size_t>(workers_.count(), goal.ways.size()) : 1;
    std::vector<char> isOpen(ways.size());
    std::atomic<bool> enough = false;
    const auto boundShare = [&](std::size_t share, int /*worker*/) {
        for (std::size_t at = 0; at < ways.size() && !enough; ++at) {
            if (static_cast<std::size_t>(ways[at] - goal.ways.data()) % shares == share &&
                bound(static_cast<int>(share)).margin(*ways[at], region, effort) > 0) {
                isOpen[at] = 1;
                enough = oneIsEnough;
            }
        }
    };
    shares > 1 ? workers_.run(shares, boundShare) : boundShare(0, 0);
    std::vector<const Way*> open;
    for (std::size_t at = 0; at < ways.size(); ++at) {
        if (isOpen[at] != 0) {
            open.push_back(ways[at]);
        }
    }
    return open;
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
    std::vector<const Way*> ways;
    for (std::size_t tried = 0; tried < goal.ways.size(); ++tried) {
        ways.push_back(&goal.ways[(lastOpenWay_ + tried) % goal.ways.size()]);
    }
    const std::vector<const Way*> open = openAmong(ways, goal, region, true, effort);
    if (!open.empty()) {
        lastOpenWay_ = open.front() - goal.ways.data();
    }
    return open.empty();
}

double Adversary::leastCost(const Region& region, const Goal& goal, Effort& effort) {
    tree(effort.control());
    StateLeads* const tolled = isWorthAToll(region) ? exactFor(goal, effort.control()) : nullptr;
    Region cheaper = region;
    double least = HUGE_VAL;
    for (const Way& way : goal.ways) {
        least = std::min(least, tolled ? TollBound(*tolled, way.front(), region, effort).leastCost()
                                       : bound(0).leastCost(way, cheaper, effort));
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
    StateLeads* const exact = exactFor(goal, effort.control());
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
    std::vector<const Way*> open = exact ? std::vector<const Way*>() : openAmong(ways, goal, region, false, effort);
    for (const Way* way : open) {
        const bool climbed = std::ranges::find(ways, way) - ways.begin() < static_cast<int>(waysClimbedFirst);
        Instance instance = start;
        if (const auto decision = climbed ? std::nullopt : climber.climb(*way, region, instance)) {
            return DecidedInstance{std::move(instance), *decision};
        }
    }
    for (const Way* way : exact ? std::span(ways) : std::span<const Way* const>()) {
        const Region part =
            isWorthAToll(region) ? TollBound(*exact, way->front(), region, effort).narrowed(effort) : region;
        auto& sums = static_cast<MaxSum&>(bound(0));
        if (sums.margin(*way, part, effort) > 0) {
            Instance instance = sums.best(way->front(), Prices(part, sums.mostUnits()), part.nearest(start), effort);
            if (const auto decision = climber.climb(*way, part, instance)) {
                return DecidedInstance{std::move(instance), *decision};
            }
            open.push_back(way);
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

Lookup Adversary::lookUp(const Region& region, const DecisionFilter& wanted, const Instance& near, double seconds,
                         const Control& control) {
    const Goal goal(model_.rule(), wanted);
    Effort effort(control);
    Lookup lookup;
    lookup.known =
        effort.within(seconds * nanosecondsInASecond, [&] { lookup.found = find(region, goal, near, effort); });
    if (lookup.found && !near.empty()) {
        lookup.found = Climber(model_, scorer_, goal, effort).drawnBack(*lookup.found, near, region);
    }
    return lookup;
}

} // namespace oddscope::search
