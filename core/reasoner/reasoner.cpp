#include "core/reasoner/reasoner.h"

#include "core/base/error.h"
#include "core/explain/feature_sets.h"

namespace oddscope {

Box Reasoner::completionsOf(const Instance& partial) const {
    Box box;
    for (std::size_t feature = 0; feature < partial.size(); ++feature) {
        box.emplace_back(network_[classifier_.features[feature]].stateCount(), partial[feature] == unobserved);
        if (partial[feature] != unobserved) {
            box.back()[partial[feature]] = true;
        }
    }
    return box;
}

Lookup Reasoner::overturn(const Answer& answer, const Instance& partial, const Instance& near, const Control& control) {
    for (const DecidedInstance& known : answer.counterexamples) {
        if (agreesWith(partial, known.instance)) {
            return {known};
        }
    }
    return find(completionsOf(partial), otherThan(answer.decision), near, control);
}

DecidedInstance Reasoner::changeFor(const Answer& answer, const FeatureSet& contrastiveReason, const Control& control) {
    if (Lookup lookup = overturn(answer, withdrawing(answer.instance, contrastiveReason), {}, control); lookup.found) {
        return std::move(*lookup.found);
    }
    throw InputError(message("These features are not known to change the decision."));
}

Lookup Reasoner::witness(const Answer& answer, const FeatureSet& reason, int feature, const Control& control) {
    return overturn(answer, withdrawing(keepingOnly(answer.instance, reason), {feature}), answer.instance, control);
}

} // namespace oddscope
