#pragma once

#include "core/explain/verify/regions.h"
#include "core/search/score_model.h"

namespace oddscope::search {

/// The instances among which a search looks. Each state of each feature has a cost or is barred, and an instance
/// belongs to the region if its costs add up to no more than the budget.
class Region {
public:
    static constexpr double barred = HUGE_VAL;

    /// Every instance, at no cost. `model` must outlive the region.
    explicit Region(const ScoreModel& model) : model_(&model), costs_(model.slotCount(), 0) {}
    /// The completions of `partial`.
    Region(const ScoreModel& model, const Instance& partial);
    Region(const ScoreModel& model, const Box& box);

    /// By state.
    std::span<double> costs(int feature) { return {&costs_[model_->slot(feature)], stateCount(feature)}; }
    std::span<const double> costs(int feature) const { return {&costs_[model_->slot(feature)], stateCount(feature)}; }
    /// By slot.
    const std::vector<double>& costs() const { return costs_; }

    bool allows(int feature, int state) const { return costs(feature)[state] < barred; }
    int choices(int feature) const;
    /// Allows every state, at no cost.
    void release(int feature) { std::ranges::fill(costs(feature), 0); }
    /// Bars every other state.
    void narrow(int feature, int state);

    double costOf(const Instance& instance) const;
    /// No instance costs less; `barred` if some feature has no state left.
    double leastCost() const;
    bool affords(double cost) const { return cost < barred && cost <= budget; }
    bool hasWholeCosts() const;
    /// `instance`, which may be partial or empty, with a cheapest state wherever its own is not allowed.
    Instance nearest(const Instance& instance) const;

    double budget = HUGE_VAL;

private:
    std::size_t stateCount(int feature) const { return model_->stateCount(feature); }

    const ScoreModel* model_;
    std::vector<double> costs_;
};

/// A region's costs in whole units, rounded down so that no instance of the region is lost.
struct Prices {
    static constexpr int barred = -1;

    /// The budget is at most `mostUnits`.
    Prices(const Region& region, int mostUnits);
    Prices() = default;

    std::vector<int> bySlot;
    int budget = 0;
    double unit = 0;   ///< what one costs; 0 where costs play no part
    bool exact = true; ///< nothing was rounded
};

} // namespace oddscope::search
