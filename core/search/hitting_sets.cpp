#include "core/search/hitting_sets.h"

#include <set>

namespace oddscope::search {

/// Visits each minimal set of at most some size that meets all the given sets (Murakami and Uno 2014).
class HittingSets::Walk {
public:
    using Visit = std::function<bool(const FeatureSet&)>;

    Walk(int featureCount, std::vector<FeatureSet> sets, std::size_t size, Effort& effort)
        : sets_(std::move(sets)), size_(size), effort_(effort), setsWith_(featureCount), hits_(sets_.size()),
          hitters_(sets_.size()), soleHits_(featureCount), available_(featureCount, true), claimed_(featureCount) {
        std::ranges::stable_sort(sets_, {}, &FeatureSet::size);
        for (std::size_t set = 0; set < sets_.size(); ++set) {
            members_ += static_cast<double>(sets_[set].size());
            for (const int feature : sets_[set]) {
                setsWith_[feature].push_back(set);
            }
        }
    }

    /// False if `visit` has stopped it.
    bool run(const Visit& visit) {
        effort_.spend(100 + members_);
        const auto [narrowest, needed] = survey();
        if (narrowest == nullptr) {
            FeatureSet sorted = chosen_;
            std::ranges::sort(sorted);
            return visit(sorted);
        }
        FeatureSet options;
        std::ranges::copy_if(*narrowest, std::back_inserter(options),
                             [this](int feature) { return available_[feature]; });
        if (chosen_.size() + needed > size_) {
            cutShort_ = cutShort_ || !options.empty();
            return true;
        }
        for (const int feature : options) {
            available_[feature] = false;
        }
        bool goesOn = true;
        for (const int feature : options) {
            count(feature, 1);
            chosen_.push_back(feature);
            if (goesOn && std::ranges::all_of(chosen_, [this](int member) { return soleHits_[member] > 0; })) {
                goesOn = run(visit);
            }
            chosen_.pop_back();
            count(feature, -1);
            available_[feature] = true;
        }
        return goesOn;
    }

    /// Whether the size has kept it from anything.
    bool cutShort() const { return cutShort_; }

private:
    /// Of the sets that are not met yet: the one with the fewest options, and how many share no option.
    std::pair<const FeatureSet*, std::size_t> survey() {
        const FeatureSet* narrowest = nullptr;
        std::size_t fewest = SIZE_MAX;
        std::size_t apart = 0;
        ++survey_;
        for (std::size_t set = 0; set < sets_.size(); ++set) {
            if (hits_[set] > 0) {
                continue;
            }
            std::size_t options = 0;
            bool shares = false;
            for (const int feature : sets_[set]) {
                options += available_[feature] ? 1 : 0;
                shares = shares || (available_[feature] && claimed_[feature] == survey_);
            }
            if (options < fewest) {
                fewest = options;
                narrowest = &sets_[set];
            }
            if (!shares) {
                ++apart;
                std::ranges::for_each(sets_[set], [this](int feature) { claimed_[feature] = survey_; });
            }
        }
        return {narrowest, apart};
    }

    void count(int feature, int step) {
        for (const std::size_t set : setsWith_[feature]) {
            if (hits_[set] == 1) {
                --soleHits_[hitters_[set]];
            }
            hits_[set] += step;
            hitters_[set] ^= feature;
            if (hits_[set] == 1) {
                ++soleHits_[hitters_[set]];
            }
        }
    }

    std::vector<FeatureSet> sets_;
    std::size_t size_;
    Effort& effort_;
    double members_ = 0;
    std::vector<std::vector<std::size_t>> setsWith_; ///< by feature
    std::vector<int> hits_;                          ///< by set: its chosen features
    std::vector<int> hitters_;                       ///< by set: their exclusive or, which names a sole one
    std::vector<int> soleHits_;                      ///< by feature: the sets that it alone meets
    std::vector<bool> available_;
    std::vector<std::size_t> claimed_; ///< by feature: the last survey in which a set has claimed it
    std::size_t survey_ = 0;
    FeatureSet chosen_;
    bool cutShort_ = false;
};

HittingSets::HittingSets(int featureCount, std::vector<FeatureSet> contrastive, Judge judge)
    : featureCount_(featureCount), contrastive_(std::move(contrastive)), judge_(std::move(judge)) {}

// A sufficient reason meets all known sets, and so holds a minimal set that does. Once each of those up to some size
// has proven sufficient, they are therefore all the reasons up to that size.
void HittingSets::extend(std::size_t most, Effort& effort) {
    std::set<FeatureSet> listed(reasons_.begin(), reasons_.end());
    while (!complete_ && reasons_.size() < most) {
        const std::size_t knownBefore = contrastive_.size();
        Walk walk(featureCount_, contrastive_, size_, effort);
        const bool ended = walk.run([&](const FeatureSet& proposal) {
            const auto meets = [&](const FeatureSet& set) {
                return std::ranges::find_first_of(set, proposal) != set.end();
            };
            if (listed.contains(proposal) ||
                !std::ranges::all_of(std::span(contrastive_).subspan(knownBefore), meets)) {
                return true;
            }
            if (std::optional<FeatureSet> overturning = judge_(proposal)) {
                contrastive_.push_back(std::move(*overturning));
            } else {
                reasons_.push_back(proposal);
                listed.insert(proposal);
            }
            // What has been learned cuts the walk down, so a fresh one soon pays.
            return reasons_.size() < most && contrastive_.size() <= knownBefore + knownBefore / 8 + 4;
        });
        if (ended && contrastive_.size() == knownBefore) {
            complete_ = !walk.cutShort();
            ++size_;
        }
    }
}

} // namespace oddscope::search
