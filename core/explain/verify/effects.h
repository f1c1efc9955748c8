#pragma once

#include "core/base/message.h"
#include "core/explain/verify/pair_search.h"

namespace oddscope {

enum class Effect { Irrelevant, Increasing, Decreasing, Mixed };

/// What changing one feature alone can do, with states and decisions in declared order. In both pairs the second
/// instance has the later state.
struct FeatureEffect {
    std::optional<InstancePair> raises;
    std::optional<InstancePair> lowers;

    Effect kind() const;
};

/// One per feature.
std::vector<FeatureEffect> featureEffects(const Diagram& diagram, const Control& control = Control::none());

/// "irrelevant", "increasing", "decreasing" or "mixed".
Message effectName(Effect effect);

} // namespace oddscope
