#include "core/search/verify/odds_shift.h"

#include "core/search/goal.h"

namespace oddscope::search {
namespace {

/// A smaller shift of the log-odds is rounding, and a hundredth of what counts as a tie.
constexpr double leastShift = tieTolerance / 100;
constexpr double costOfShiftEntry = 5;

} // namespace

OddsShift::OddsShift(const ScoreModel& model)
    : model_(model), factorsOf_(model.featureCount()),
      classStatesOf_(classStatesByDecision(model.network(), model.classifier())),
      sways_(connectedTo(model.network(), model.classifier().classes,
                         toSet(model.network(), model.classifier().features))) {
    for (int factor = 0; factor < std::ssize(model.factors()); ++factor) {
        for (const int variable : model.factors()[factor].scope) {
            if (model.featureOf(variable) >= 0 && !model.factors()[factor].constraint) {
                factorsOf_[model.featureOf(variable)].push_back(factor);
            }
        }
    }
}

OddsShift::Entries OddsShift::entriesOf(const ScoreModel::Factor& factor, const PairRegion& region,
                                        Effort& effort) const {
    Entries entries{&factor};
    int stride = 1;
    for (auto variable = factor.scope.rbegin(); variable != factor.scope.rend(); ++variable) {
        const int states = model_.network()[*variable].stateCount();
        const int feature = model_.featureOf(*variable);
        const double size = static_cast<double>(entries.shown.size() + entries.hidden.size()) * states * states;
        effort.spend(costOfShiftEntry * size);
        const std::vector<int> hidden = feature < 0 ? entries.hidden : std::vector<int>();
        const auto shown = feature < 0 ? decltype(entries.shown)() : std::exchange(entries.shown, {});
        for (int state = 0; state < states; ++state) {
            for (std::size_t at = 0; at < hidden.size() && state > 0; ++at) {
                entries.hidden.push_back(hidden[at] + state * stride);
            }
            for (int second = 0; second < states && feature >= 0; ++second) {
                for (std::size_t at = 0; at < shown.size() && region.admits(feature, state, second); ++at) {
                    entries.shown.emplace_back(shown[at].first + state * stride, shown[at].second + second * stride);
                }
            }
        }
        stride *= states;
    }
    return entries;
}

// With x the first instance and y the second, this is one factor's part in S(favoured, x) S(other, y) over
// S(favoured, y) S(other, x). Both products are sums over two copies of the hidden variables, which are compared term
// by term.
double OddsShift::greatestShift(const Entries& entries, int favoured, int other, Effort& effort) {
    effort.spend(costOfShiftEntry * static_cast<double>(entries.shown.size() * entries.hidden.size()));
    const double* forFavoured = entries.factor->logsFor(favoured);
    const double* forOther = entries.factor->logsFor(other);
    double greatest = logOfZero;
    for (const auto& [first, second] : entries.shown) {
        double gain = logOfZero;
        double loss = logOfZero;
        for (const int hidden : entries.hidden) {
            gain = std::max(gain, leadOf(forFavoured[first + hidden], forFavoured[second + hidden]));
            loss = std::max(loss, leadOf(forOther[second + hidden], forOther[first + hidden]));
        }
        greatest = std::max(greatest, gain + loss);
    }
    return greatest;
}

void OddsShift::sift(const PairRegion& region, std::vector<Drop>& drops, Effort& effort) const {
    effort.spend(2.0 * model_.featureCount());
    std::vector<int> factors;
    bool sways = false;
    for (int feature = 0; feature < model_.featureCount(); ++feature) {
        if (region.mayDiffer(feature)) {
            sways = sways || sways_[model_.classifier().features[feature]];
            factors.insert(factors.end(), factorsOf_[feature].begin(), factorsOf_[feature].end());
        }
    }
    if (!sways) {
        drops.clear();
        return;
    }
    std::ranges::sort(factors);
    factors.erase(std::unique(factors.begin(), factors.end()), factors.end());
    std::vector<Entries> touched;
    for (const int factor : factors) {
        touched.push_back(entriesOf(model_.factors()[factor], region, effort));
    }
    // Where a decision pools class states, their sums shift only if some two of them do.
    const auto canShift = [&](const Drop& drop) {
        for (const std::size_t favoured : classStatesOf_[drop.from]) {
            for (const std::size_t other : classStatesOf_[drop.to]) {
                double shift = 0;
                for (const Entries& entries : touched) {
                    shift += greatestShift(entries, static_cast<int>(favoured), static_cast<int>(other), effort);
                }
                if (shift > leastShift) {
                    return true;
                }
            }
        }
        return false;
    };
    std::vector<Drop> kept;
    std::ranges::copy_if(drops, std::back_inserter(kept), canShift);
    drops = std::move(kept);
}

} // namespace oddscope::search
