#include "core/search/focus_lookup.h"

#include "core/compile/focus.h"
#include "core/explain/cheapest_instance.h"
#include "core/explain/feature_sets.h"

namespace oddscope::search {
namespace {

/// With more instances than 2 to this power, a wide graph is not worth planning a compile for.
constexpr double mostOpenBits = 32;
// In nanoseconds.
constexpr double costOfPlanning = 1e7;
constexpr double costOfDiagramNode = 10;

} // namespace

Instance FocusLookup::heldBy(const Region& region) const {
    Instance held = region.nearest({});
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        held[feature] = !model_.matters(feature) ? 0 : region.choices(feature) > 1 ? unobserved : held[feature];
    }
    return held;
}

double FocusLookup::costOfCompiling(const Instance& held, Effort& effort) const {
    double bits = 0;
    for (const int feature : unobservedFeatures(held)) {
        bits += std::log2(model_.stateCount(feature));
    }
    if (bits > mostOpenBits) {
        return HUGE_VAL;
    }
    effort.spend(costOfPlanning);
    return nanosecondsInASecond * secondsToCompile(model_.network(), model_.classifier(), held, effort.control());
}

bool FocusLookup::prepare(const Region& region, Effort& effort) {
    Instance held = heldBy(region);
    if (diagram_ && agreesWith(held_, held)) {
        return true;
    }
    const Instance fewest = heldBy(Region(model_));
    if (!costOfWhole_) {
        costOfWhole_ = costOfCompiling(fewest, effort);
    }
    if (*costOfWhole_ <= mostCostOfWhole_) {
        held = fewest;
    } else if (const double cost = costOfCompiling(held, effort); cost < effort.left()) {
        effort.spend(cost);
    } else {
        return false;
    }
    diagram_.reset();
    held_ = std::move(held);
    diagram_ = compileFocus(model_.network(), model_.classifier(), held_, {.sift = false}, effort.control());
    return true;
}

Lookup FocusLookup::find(const Region& region, const Goal& goal, Effort& effort) {
    if (!prepare(region, effort)) {
        return {.known = false};
    }
    effort.spend(costOfDiagramNode * diagram_->size());
    const FeatureSet open = unobservedFeatures(held_);
    const std::optional<Instance> byPlace = cheapestInstance(
        *diagram_, [&](int place) { return region.costs(open[place]); },
        [&](int decision) { return goal.accepts(decision); }, effort.control());
    if (!byPlace) {
        return {};
    }
    Instance instance = region.nearest({});
    for (std::size_t place = 0; place < open.size(); ++place) {
        instance[open[place]] = (*byPlace)[place];
    }
    if (!region.affords(region.costOf(instance))) {
        return {};
    }
    return {DecidedInstance{std::move(instance), diagram_->evaluate(*byPlace)}};
}

} // namespace oddscope::search
