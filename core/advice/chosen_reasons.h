#pragma once

#include "core/reasoner/reasoner.h"

namespace oddscope {

/// What the user wants of a sufficient reason.
struct ReasonWishes {
    FeatureSet avoid; ///< it has none of these features
    FeatureSet use;   ///< it has all of these, and needs each of them

    bool empty() const { return avoid.empty() && use.empty(); }
    bool operator==(const ReasonWishes&) const = default;
};

/// Throws InputError for a feature that is both avoided and used.
void validate(const Network& network, const Classifier& classifier, const ReasonWishes& wishes);

struct ChosenReasons {
    /// Each is proven sufficient. An empty list proves that there is none only if it is `complete`.
    Reasons reasons;
    /// Where the avoided features cannot be done without: a case that agrees on all others and goes another way.
    std::optional<DecidedInstance> obstacle;
    bool cutShort = false; ///< a limit stopped the work
};

/// Up to `listed` sufficient reasons of the answer's instance that meet the wishes. The answer must have reasons. Where
/// it lists them all they are picked from it, and otherwise they are searched for. Throws InputError for wishes that
/// are not valid.
ChosenReasons chooseReasons(Reasoner& reasoner, const Answer& answer, const ReasonWishes& wishes, std::size_t listed,
                            const Control& control = Control::none());

} // namespace oddscope
