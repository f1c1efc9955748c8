#include "core/advice/cheapest_changes.h"
#include "core/base/error.h"
#include "core/search/change_list.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace oddscope::advice {
namespace {

/// The search is quickest with small whole costs. This is a unit that makes them so, if there is one. Otherwise it is
/// the dearest cost, since the search would count up to large whole ones step by step.
std::pair<double, bool> unitOfCosts(const ChangeOffer& offer) {
    std::set<double> costs;
    for (const std::vector<double>& byState : offer.costs) {
        costs.insert(byState.begin(), byState.end());
    }
    std::erase_if(costs, [](double cost) { return cost == 0 || cost == HUGE_VAL; });
    if (costs.empty()) {
        return {1, true};
    }
    constexpr double mostUnits = 100;
    for (int parts = 1; *costs.rbegin() / *costs.begin() * parts <= mostUnits; ++parts) {
        const double unit = *costs.begin() / parts;
        if (std::ranges::all_of(costs,
                                [unit](double cost) { return std::abs(std::remainder(cost / unit, 1)) < 1e-12; })) {
            return {unit, true};
        }
    }
    return {*costs.rbegin(), false};
}

} // namespace

CheapestChanges changesBySearch(const Network& network, const Classifier& classifier, const ChangeOffer& offer,
                                const SearchOptions& options, const Control& control) {
    search::Adversary adversary(network, classifier, options.threads, control);
    const search::ScoreModel& model = adversary.model();
    const search::Goal goal(model.rule(), offer.wanted);
    search::Region region(model);
    const auto [unit, isWholeInUnits] = unitOfCosts(offer);
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        for (int state = 0; state < model.stateCount(feature); ++state) {
            const double units = offer.costs[feature][state] / unit;
            region.costs(feature)[state] = isWholeInUnits ? std::round(units) : units;
        }
    }

    search::ChangeSearch first(adversary, {offer.home, region, goal});
    std::optional<search::ChangeList> list;
    CheapestChanges result;
    try {
        search::Effort effort(control);
        effort.within(options.seconds * search::nanosecondsInASecond, [&] { first.advance(effort); });
        if (first.isSettled()) {
            list.emplace(adversary, first, false);
            // Each change that is asked for gets a tenth of a list's usual time.
            const double seconds = options.listSeconds * std::max(1.0, static_cast<double>(offer.listed) / 10);
            effort.within(seconds * search::nanosecondsInASecond, [&] { list->extend(offer.listed, effort); });
        }
    } catch (const LimitError&) {
        result.cutShort = true;
    }
    if (list) {
        result.changes = list->changes();
    } else if (first.best()) {
        result.changes = {*first.best()};
    }
    result.leastCost = first.least() * unit;
    result.provenCheapest = first.isSettled();
    result.complete = list && list->isComplete();
    result.cutShort = result.cutShort || !first.isSettled();
    return result;
}

} // namespace oddscope::advice
