#include "core/search/region.h"

namespace oddscope::search {

Region::Region(const ScoreModel& model, const Instance& partial) : Region(model) {
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        if (partial[feature] != unobserved) {
            narrow(feature, partial[feature]);
        }
    }
}

Region::Region(const ScoreModel& model, const Box& box) : Region(model) {
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        std::ranges::transform(box[feature], costs(feature).begin(), [](bool allowed) { return allowed ? 0 : barred; });
    }
}

int Region::choices(int feature) const {
    return static_cast<int>(std::ranges::count_if(costs(feature), [](double cost) { return cost < barred; }));
}

void Region::narrow(int feature, int state) {
    const double cost = costs(feature)[state];
    std::ranges::fill(costs(feature), barred);
    costs(feature)[state] = cost;
}

double Region::costOf(const Instance& instance) const {
    double sum = 0;
    for (int feature = 0; feature < model_->featureCount(); ++feature) {
        sum += costs(feature)[instance[feature]];
    }
    return sum;
}

double Region::leastCost() const {
    double sum = 0;
    for (int feature = 0; feature < model_->featureCount(); ++feature) {
        sum += std::ranges::min(costs(feature));
    }
    return sum;
}

bool Region::hasWholeCosts() const {
    return std::ranges::all_of(costs_, [](double cost) { return cost == 0 || cost == 1 || cost == std::floor(cost); });
}

Instance Region::nearest(const Instance& instance) const {
    Instance inside = instance;
    inside.resize(model_->featureCount(), unobserved);
    for (int feature = 0; feature < model_->featureCount(); ++feature) {
        if (inside[feature] == unobserved || !allows(feature, inside[feature])) {
            inside[feature] = static_cast<int>(std::ranges::min_element(costs(feature)) - costs(feature).begin());
        }
    }
    return inside;
}

Prices::Prices(const Region& region, int mostUnits) {
    if (region.budget < HUGE_VAL) {
        exact = region.budget < mostUnits + 1 && region.hasWholeCosts();
        unit = exact || region.budget == 0 ? 1 : region.budget / mostUnits;
        budget = exact || region.budget == 0 ? static_cast<int>(region.budget) : mostUnits;
    }
    bySlot.reserve(region.costs().size());
    for (const double cost : region.costs()) {
        bySlot.push_back(!region.affords(cost) ? barred : unit == 0 ? 0 : static_cast<int>(cost / unit));
    }
}

} // namespace oddscope::search
