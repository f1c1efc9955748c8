#include "core/search/weight_sum.h"

#include <bit>

namespace oddscope::search {

/// Chooses so many weights, the greater first, that they hold back enough, but would not without the last.
class WeightSum::Walk {
public:
    Walk(const WeightSum& sum, const Reasons::Visit& visit, std::size_t steps, const Control& control)
        : weights_(sum.weights_), visit_(visit), stepsLeft_(steps), control_(control), sums_{0},
          chosen_(sum.instance_.size() / 64 + 1), reported_(chosen_) {
        for (const Weight& weight : weights_) {
            sums_.push_back(sums_.back() + weight.gain);
        }
        needed_ = sums_.back() - sum.distance_;
        std::ranges::for_each(sum.triggers_, [this](int feature) { flip(feature); });
    }

    bool run() {
        if (needed_ <= 0) {
            return report();
        }
        for (std::size_t count = 1; count <= weights_.size(); ++count) {
            if (!choose(0, count, needed_)) {
                return false;
            }
        }
        return true;
    }

private:
    void flip(int feature) { chosen_[feature / 64] ^= std::uint64_t{1} << (feature % 64); }

    // Neighbours in the list differ in few features, so the last reason is mended and not written anew.
    bool report() {
        for (std::size_t word = 0; word < chosen_.size(); ++word) {
            for (std::uint64_t bits = chosen_[word] ^ reported_[word]; bits != 0; bits &= bits - 1) {
                const int feature = static_cast<int>(64 * word) + std::countr_zero(bits);
                const auto place = std::ranges::lower_bound(reason_, feature);
                place != reason_.end() && *place == feature ? reason_.erase(place) : reason_.insert(place, feature);
            }
            reported_[word] = chosen_[word];
        }
        return visit_(reason_);
    }

    bool choose(std::size_t from, std::size_t count, long double missing) {
        const std::size_t end = weights_.size();
        // Even the smallest weights must leave something for the last to do.
        if (end - from < count || sums_[end - 1] - sums_[end - count] >= missing) {
            return stepsLeft_-- > 0;
        }
        if (++calls_ % callsPerCheck == 0) {
            control_.check();
        }
        for (std::size_t next = from; next + count <= end && sums_[next + count] - sums_[next] >= missing; ++next) {
            flip(weights_[next].feature);
            const bool goesOn = count == 1 ? report() : choose(next + 1, count - 1, missing - weights_[next].gain);
            flip(weights_[next].feature);
            if (!goesOn) {
                return false;
            }
        }
        return stepsLeft_-- > 0;
    }

    static constexpr std::size_t callsPerCheck = 4096;

    const std::vector<Weight>& weights_;
    const Reasons::Visit& visit_;
    std::size_t stepsLeft_;
    std::size_t calls_ = 0;
    const Control& control_;
    std::vector<long double> sums_; ///< of the first so many weights
    long double needed_ = 0;
    std::vector<std::uint64_t> chosen_; ///< a bit per feature
    std::vector<std::uint64_t> reported_;
    FeatureSet reason_;
};

std::optional<WeightSum> WeightSum::of(const ScoreModel& model, const Goal& overturn, const Instance& instance) {
    const auto isSimple = [](const ScoreModel::Factor& factor) { return factor.scope.size() <= 1; };
    if (model.hasHiddenVariables() || overturn.ways.size() != 1 || !overturn.isPlain() ||
        !std::ranges::all_of(model.factors(), isSimple)) {
        return std::nullopt;
    }
    const Duel& duel = overturn.ways.front().front();
    std::vector<double> leads(model.slotCount() + 1); // the last is for the factors without a feature
    for (const ScoreModel::Factor& factor : model.factors()) {
        const int feature = factor.scope.empty() ? -1 : model.featureOf(factor.scope.front());
        for (int state = 0; state < (feature < 0 ? 1 : model.stateCount(feature)); ++state) {
            leads[feature < 0 ? model.slotCount() : model.slot(feature, state)] +=
                leadOf(factor.logsFor(duel.challengers.front())[state], factor.logsFor(duel.holders.front())[state]);
        }
    }
    WeightSum sum;
    sum.instance_ = sum.worst_ = instance;
    sum.distance_ = duel.needed;
    const auto leaveFree = [&](double lead) {
        sum.constant_ = sum.constant_ || lead == logOfZero;
        sum.triggered_ = sum.triggered_ || lead > boundlessLead / 2;
        sum.distance_ -= lead;
    };
    leaveFree(leads.back());
    for (int feature = 0; feature < model.featureCount(); ++feature) {
        const std::span own(&leads[model.slot(feature)], model.stateCount(feature));
        const auto worst = std::ranges::max_element(own);
        sum.worst_[feature] = static_cast<int>(worst - own.begin());
        if (instance[feature] == unobserved || own[instance[feature]] == logOfZero) {
            leaveFree(*worst);
            if (instance[feature] != unobserved) {
                sum.vetoes_.push_back(feature);
            }
            continue;
        }
        sum.distance_ -= own[instance[feature]];
        if (*worst > boundlessLead / 2) {
            sum.triggers_.push_back(feature);
        } else if (*worst > own[instance[feature]]) {
            sum.weights_.push_back({feature, static_cast<long double>(*worst) - own[instance[feature]]});
        }
    }
    std::ranges::stable_sort(sum.weights_, std::greater(), &Weight::gain);
    long double total = 0;
    for (const Weight& weight : sum.weights_) {
        total += weight.gain;
    }
    sum.constant_ = sum.constant_ || (!sum.triggered_ && sum.triggers_.empty() && total <= sum.distance_);
    return sum;
}

std::optional<Instance> WeightSum::smallestChange() const {
    if (constant_) {
        return std::nullopt;
    }
    Instance changed = instance_;
    for (int feature = 0; feature < std::ssize(changed); ++feature) {
        if (changed[feature] == unobserved || std::ranges::binary_search(vetoes_, feature)) {
            changed[feature] = worst_[feature];
        }
    }
    long double distance = triggered_ ? -1 : distance_;
    if (distance >= 0 && !triggers_.empty()) {
        changed[triggers_.front()] = worst_[triggers_.front()];
        return changed;
    }
    for (auto weight = weights_.begin(); distance >= 0 && weight != weights_.end(); ++weight) {
        changed[weight->feature] = worst_[weight->feature];
        distance -= weight->gain;
    }
    return changed;
}

bool WeightSum::forEachReason(const Reasons::Visit& visit, std::size_t steps, const Control& control) const {
    if (constant_) {
        return visit({});
    }
    return std::ranges::all_of(vetoes_, [&](int feature) { return visit({feature}); }) &&
           (triggered_ || distance_ < 0 || Walk(*this, visit, steps, control).run());
}

} // namespace oddscope::search
