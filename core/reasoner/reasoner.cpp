#include "core/reasoner/reasoner.h"

#include "core/base/error.h"
#include "core/explain/minimum_cardinality.h"

#include <algorithm>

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
    const auto fits = [](int given, int state) { return given == unobserved || given == state; };
    for (const DecidedInstance& known : answer.counterexamples) {
        if (std::ranges::equal(partial, known.instance, fits)) {
            return {known};
        }
    }
    return find(completionsOf(partial), otherThan(answer.decision), near, control);
}

DecidedInstance Reasoner::changeFor(const Answer& answer, const FeatureSet& contrastiveReason, const Control& control) {
    const Instance freed = keeping(Instance(answer.instance.size(), unobserved), contrastiveReason, answer.instance);
    if (Lookup lookup = overturn(answer, freed, {}, control); lookup.found) {
        return std::move(*lookup.found);
    }
    throw InputError(message("These features are not known to change the decision."));
}

Lookup Reasoner::witness(const Answer& answer, const FeatureSet& reason, int feature, const Control& control) {
    Instance rest = keeping(answer.instance, reason, Instance(answer.instance.size(), unobserved));
    rest[feature] = unobserved;
    return overturn(answer, rest, answer.instance, control);
}

} // namespace oddscope
