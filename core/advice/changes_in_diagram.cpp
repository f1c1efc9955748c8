#include "core/advice/cheapest_changes.h"
#include "core/base/error.h"
#include "core/explain/cheapest_instance.h"
#include "core/search/change_list.h"

#include <algorithm>
#include <cmath>

namespace oddscope::advice {
namespace {

using search::ChangeList;

// In nanoseconds. The first change is always seen through, and the others get a few seconds.
constexpr double costOfVisitedNode = 10;
constexpr double costOfPricedFeature = 200;
constexpr double mostEffortOnList = 2e9;

std::optional<ChangeList::Change> cheapestIn(const Diagram& diagram, const ChangeOffer& offer,
                                             const ChangeList::Cell& cell, search::Effort& effort) {
    effort.spend(costOfVisitedNode * diagram.size() + costOfPricedFeature * diagram.featureCount());
    std::vector<std::vector<double>> costs = offer.costs;
    for (const int feature : cell.made) {
        costs[feature][offer.home[feature]] = HUGE_VAL;
    }
    for (const int feature : cell.forbidden) {
        std::ranges::fill(costs[feature], HUGE_VAL);
        costs[feature][offer.home[feature]] = 0;
    }
    const std::optional<Instance> instance = cheapestInstance(
        diagram, [&](int feature) { return std::span<const double>(costs[feature]); }, offer.wanted, effort.control());
    if (!instance) {
        return std::nullopt;
    }
    ChangeList::Change change{{*instance, diagram.evaluate(*instance)}};
    for (std::size_t feature = 0; feature < costs.size(); ++feature) {
        change.cost += costs[feature][(*instance)[feature]];
    }
    return change;
}

} // namespace

CheapestChanges changesInDiagram(const Diagram& diagram, const ChangeOffer& offer, const Control& control) {
    CheapestChanges result;
    std::optional<ChangeList> list;
    try {
        search::Effort effort(control);
        const std::optional<ChangeList::Change> first = cheapestIn(diagram, offer, {}, effort);
        result.leastCost = first ? first->cost : HUGE_VAL;
        result.provenCheapest = true;
        list.emplace(offer.home, first, [&](const ChangeList::Cell& cell, double /*least*/, search::Effort& share) {
            return cheapestIn(diagram, offer, cell, share);
        });
        effort.within(mostEffortOnList, [&] { list->extend(offer.listed, effort); });
    } catch (const LimitError&) {
        result.cutShort = true;
    }
    if (list) {
        result.changes = list->changes();
        result.complete = list->isComplete();
    }
    return result;
}

} // namespace oddscope::advice
