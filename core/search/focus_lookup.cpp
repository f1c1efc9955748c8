#include "core/search/focus_lookup.h"

#include "core/compile/focus.h"

namespace oddscope::search {
namespace {

/// With more instances than 2 to this power, a wide graph is not worth planning a compile for.
constexpr double mostOpenBits = 32;
/// In nanoseconds. The whole diagram serves every later region too, so it may cost more than its share.
constexpr double mostCostOfWhole = 3e9;
constexpr double costOfPlanning = 1e7;
constexpr double costOfDiagramNode = 10;

} // namespace

bool FocusLookup::prepare(const Instance& held, Effort& effort) {
    const auto covers = [](int compiled, int wanted) { return compiled == unobserved || compiled == wanted; };
    if (diagram_ && std::ranges::equal(held_, held, covers)) {
        return true;
    }
    const auto costWith = [&](const Instance& partial) {
        double bits = 0;
        for (int feature = 0; feature < model_.featureCount(); ++feature) {
            bits +=
                partial[feature] == unobserved && model_.matters(feature) ? std::log2(model_.stateCount(feature)) : 0;
        }
        if (bits > mostOpenBits) {
            return HUGE_VAL;
        }
        effort.spend(costOfPlanning);
        return 1e9 * secondsToCompile(model_.network(), model_.classifier(), partial, effort.control());
    };
    const Instance none(model_.featureCount(), unobserved);
    if (!costOfWhole_) {
        costOfWhole_ = costWith(none);
    }
    const bool whole = *costOfWhole_ <= mostCostOfWhole;
    if (!whole) {
        const double cost = costWith(held);
        if (!(cost < effort.left())) {
            return false;
        }
        effort.spend(cost);
    }
    diagram_.reset();
    held_ = whole ? none : held;
    diagram_ = compileFocus(model_.network(), model_.classifier(), held_, {.sift = false}, effort.control());
    return true;
}

Lookup FocusLookup::find(const Region& region, const Goal& goal, Effort& effort) {
    Instance instance = region.nearest({});
    Instance held = instance;
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        held[feature] = region.choices(feature) > 1 ? unobserved : held[feature];
    }
    if (!prepare(held, effort)) {
        return {.known = false};
    }
    const Diagram& diagram = *diagram_;
    effort.spend(costOfDiagramNode * diagram.size());
    // By node: what the cheapest way to a wanted sink costs beyond each feature's cheapest state.
    std::vector<double> extras(diagram.size(), HUGE_VAL);
    const auto extraThrough = [&](Node node, int state) {
        const std::span<const double> costs = region.costs(diagram.feature(node));
        return costs[state] - costs[instance[diagram.feature(node)]] + extras[diagram.child(node, state)];
    };
    const auto bestState = [&](Node node) {
        int best = 0;
        for (int state = 1; state < std::ssize(diagram.children(node)); ++state) {
            best = extraThrough(node, state) < extraThrough(node, best) ? state : best;
        }
        return best;
    };
    for (Node node = 0; node < diagram.size(); ++node) {
        if (!diagram.isSink(node)) {
            extras[node] = extraThrough(node, bestState(node));
        } else if (goal.accepts(diagram.decision(node))) {
            extras[node] = 0;
        }
    }
    Node node = diagram.root();
    if (!region.affords(region.leastCost() + extras[node])) {
        return {};
    }
    while (!diagram.isSink(node)) {
        const int state = bestState(node);
        instance[diagram.feature(node)] = state;
        node = diagram.child(node, state);
    }
    return {DecidedInstance{std::move(instance), diagram.decision(node)}};
}

} // namespace oddscope::search
