#include "core/advice/cheapest_changes.h"
#include "core/base/error.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace oddscope::advice {
namespace {

/// The list ends once it has looked at so many nodes, which takes a few seconds.
constexpr double mostNodeVisits = 2e8;

/// The instances that change all of `made` and none of `forbidden`.
struct ChangeCell {
    FeatureSet made;
    FeatureSet forbidden;
    std::optional<Instance> cheapest; ///< once it is known
};

/// A shortest path to a wanted sink, with its cost.
std::optional<std::pair<double, Instance>> cheapestIn(const Diagram& diagram, const ChangeOffer& offer,
                                                      const ChangeCell& cell, const Control& control) {
    std::vector<std::vector<double>> costs = offer.costs;
    Instance instance = offer.home;
    // What must change is paid for at once, since a path may skip it.
    double paid = 0;
    for (const int feature : cell.made) {
        costs[feature][offer.home[feature]] = HUGE_VAL;
        instance[feature] = static_cast<int>(std::ranges::min_element(costs[feature]) - costs[feature].begin());
        paid += costs[feature][instance[feature]];
        std::ranges::replace_if(costs[feature], [](double cost) { return cost < HUGE_VAL; }, 0);
    }
    for (const int feature : cell.forbidden) {
        std::ranges::fill(costs[feature], HUGE_VAL);
        costs[feature][offer.home[feature]] = 0;
    }
    std::vector<double> distances(diagram.size(), HUGE_VAL);
    const auto through = [&](Node node, int state) {
        return costs[diagram.feature(node)][state] + distances[diagram.child(node, state)];
    };
    for (Node node = 0; node < diagram.size(); ++node) {
        if (node % 65536 == 0) {
            control.check();
        }
        if (diagram.isSink(node) && offer.wanted(diagram.decision(node))) {
            distances[node] = 0;
        }
        for (int state = 0; state < std::ssize(diagram.children(node)); ++state) {
            distances[node] = std::min(distances[node], through(node, state));
        }
    }
    if (distances[diagram.root()] == HUGE_VAL) {
        return std::nullopt;
    }
    for (Node node = diagram.root(); !diagram.isSink(node);) {
        int& state = instance[diagram.feature(node)];
        for (int other = 0; other < std::ssize(diagram.children(node)); ++other) {
            state = through(node, other) < through(node, state) ? other : state;
        }
        node = diagram.child(node, state);
    }
    return std::pair(paid + distances[diagram.root()], std::move(instance));
}

/// As search::ChangeList: a change that is found splits its cell into parts that each stop short of it (Lawler 1972).
void listChanges(const Diagram& diagram, const ChangeOffer& offer, CheapestChanges& result, const Control& control) {
    // By the least cost; a cell that is solved goes before those with the same bound.
    std::multimap<std::pair<double, bool>, ChangeCell> cells{{{0, true}, {}}};
    std::vector<FeatureSet> sets;
    for (double visits = 0;
         !cells.empty() && sets.size() < offer.listed && (visits < mostNodeVisits || sets.empty());) {
        auto first = cells.extract(cells.begin());
        ChangeCell& cell = first.mapped();
        if (!cell.cheapest) {
            visits += static_cast<double>(diagram.size() + 20 * (offer.home.size() + sets.size()));
            if (auto found = cheapestIn(diagram, offer, cell, control)) {
                first.key() = {found->first, false};
                cell.cheapest = std::move(found->second);
                cells.insert(std::move(first));
            }
            continue;
        }
        const auto isChanged = [&](int feature) { return (*cell.cheapest)[feature] != offer.home[feature]; };
        auto held =
            std::ranges::find_if(sets, [&](const FeatureSet& set) { return std::ranges::all_of(set, isChanged); });
        if (held == sets.end()) {
            held = sets.emplace(sets.end());
            for (int feature = 0; feature < std::ssize(offer.home); ++feature) {
                if (isChanged(feature)) {
                    held->push_back(feature);
                }
            }
            result.leastCost = result.changes.empty() ? first.key().first : result.leastCost;
            result.changes.push_back(*cell.cheapest);
        }
        for (const int feature : *held) {
            if (std::ranges::count(cell.made, feature) == 0) {
                ChangeCell part{cell.made, cell.forbidden};
                part.forbidden.push_back(feature);
                cells.emplace(std::pair(first.key().first, true), std::move(part));
                cell.made.push_back(feature);
            }
        }
    }
    result.complete = cells.empty();
}

} // namespace

CheapestChanges changesInDiagram(const Diagram& diagram, const ChangeOffer& offer, const Control& control) {
    CheapestChanges result;
    try {
        listChanges(diagram, offer, result, control);
    } catch (const LimitError&) {
        result.cutShort = true;
    }
    result.provenCheapest = result.complete || !result.changes.empty();
    if (result.complete && result.changes.empty()) {
        result.leastCost = HUGE_VAL;
    }
    return result;
}

} // namespace oddscope::advice
