#include "core/search/toll_bound.h"

#include <numbers>

namespace oddscope::search {

double TollBound::costAt(double lead, double toll) const {
    constexpr double rounding = 1e-7;
    return (duel_.needed - lead - rounding) / toll;
}

// The bound rises and then falls with the toll, so a golden-section search finds its top.
TollBound::TollBound(StateLeads& leads, const Duel& duel, const Region& region, Effort& effort)
    : leads_(leads), duel_(duel), region_(region) {
    constexpr int trials = 18;
    double low = std::log(1e-4);
    double high = std::log(1e2);
    double best = high - (high - low) / std::numbers::phi;
    for (int trial = 0; trial < trials; ++trial) {
        const double tried = trial == 0 ? best : low + high - best;
        const double lead = leads.greatest({&duel, 1}, region, std::exp(tried), effort).front();
        double worse = tried;
        if (costAt(lead, std::exp(tried)) > leastCost()) {
            worse = std::exchange(best, tried);
            toll_ = std::exp(tried);
            lead_ = lead;
        }
        if (trial > 0) {
            (worse < best ? low : high) = worse;
        }
    }
}

Region TollBound::narrowed(Effort& effort) const {
    const std::vector<double> leads = leads_.withEachState({&duel_, 1}, region_, toll_, effort);
    Region region = region_;
    auto lead = leads.begin();
    for (int feature = 0; feature < leads_.model().featureCount(); ++feature) {
        const std::span<double> costs = region.costs(feature);
        for (double& cost : costs) {
            const double least = costAt(*lead++, toll_);
            cost = cost < Region::barred && region_.affords(cost + least) ? cost : Region::barred;
        }
        if (const double cheapest = std::ranges::min(costs); cheapest < Region::barred) {
            std::ranges::for_each(costs, [cheapest](double& cost) { cost -= cheapest; });
            region.budget -= cheapest;
        }
    }
    return region;
}

} // namespace oddscope::search
