#include "core/search/lead_bound.h"

namespace oddscope::search {

// With several states on a side, each challenger's share is at most 1 / (the sum over holders of 1 / its ratio to
// them).
std::vector<double> LeadBound::margins(const Way& way, const Prices& prices, Effort& effort) {
    const std::size_t levels = prices.budget + 1;
    std::vector<double> closest(levels, HUGE_VAL);
    for (const Duel& duel : way) {
        std::vector<double> together(levels, logOfZero);
        for (const int challenger : duel.challengers) {
            std::vector<double> against(levels, logOfZero);
            for (const int holder : duel.holders) {
                const std::vector<double> found = leads(challenger, holder, prices, effort);
                for (std::size_t level = 0; level < levels; ++level) {
                    against[level] = logSum(against[level], -found[std::min(level, found.size() - 1)]);
                }
            }
            for (std::size_t level = 0; level < levels; ++level) {
                together[level] = logSum(together[level], -against[level]);
            }
        }
        for (std::size_t level = 0; level < levels; ++level) {
            closest[level] = std::min(closest[level], std::min(together[level], boundlessLead) - duel.needed);
        }
        if (closest.back() <= 0) {
            break;
        }
    }
    return closest;
}

double LeadBound::margin(const Way& way, const Region& region, Effort& effort) {
    if (!region.affords(region.leastCost())) {
        return logOfZero;
    }
    return margins(way, Prices(region, mostUnits()), effort).back();
}

double LeadBound::leastCost(const Way& way, const Region& region, Effort& effort) {
    if (!region.affords(region.leastCost())) {
        return HUGE_VAL;
    }
    const Prices prices(region, mostUnits());
    const std::vector<double> byLevel = margins(way, prices, effort);
    const auto first = std::ranges::find_if(byLevel, [](double value) { return value > 0; });
    return byLevel.back() <= 0 ? HUGE_VAL : static_cast<double>(first - byLevel.begin()) * prices.unit;
}

} // namespace oddscope::search
