#pragma once

#include "core/reasoner/answer.h"
#include "core/search/goal.h"
#include "core/search/score_model.h"

namespace oddscope::search {

/// One instance of a classifier like two-class naive Bayes, where each feature adds a weight of its own to the one
/// rival's lead. Sorting the weights gives the robustness and a shortest reason (Marques-Silva and others 2020), and
/// the other reasons follow without a search.
class WeightSum {
public:
    /// Nothing if the model is not of that kind. `instance` must guarantee the decision that `overturn` excludes.
    static std::optional<WeightSum> of(const ScoreModel& model, const Goal& overturn, const Instance& instance);

    /// The fewest changes that overturn the decision, with the worst state for each unobserved feature.
    std::optional<Instance> smallestChange() const;
    /// Streams the minimal sufficient reasons, the shortest first, and returns whether it came to their end. It gives
    /// up after `steps` that lead to no reason.
    bool forEachReason(const Reasons::Visit& visit, std::size_t steps, const Control& control) const;

private:
    struct Weight {
        int feature = 0;
        long double gain = 0; ///< how much the rival gains if the feature takes its worst state
    };
    class Walk;

    Instance instance_;
    Instance worst_;
    bool constant_ = false;
    FeatureSet vetoes_;           ///< their states rule the rival out, so each is a reason by itself
    FeatureSet triggers_;         ///< their worst states rule the decision out, so every other reason has them all
    bool triggered_ = false;      ///< a feature that those reasons leave free does so too, and there are none
    std::vector<Weight> weights_; ///< of the rest, the greatest first
    long double distance_ = 0;    ///< how much the rival must gain, once the vetoes have their worst states
};

} // namespace oddscope::search
