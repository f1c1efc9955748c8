#pragma once

#include "core/advice/weights.h"

#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

namespace oddscope::ui {

/// The posterior of the decision, kept below 1 where only rounding has made it certain.
double headlinePosterior(const Classification& classification);

/// Its weight, or a dash where the other findings leave no doubt, so that this one has no weight at all.
QString weightText(const FindingWeight& finding);

/// A sentence that cannot name every feature should name those that weigh most. `pulls` are by feature.
template <typename Items, typename FeatureOf = std::identity>
Items strongestFirst(Items items, const std::vector<double>& pulls, FeatureOf featureOf = {}) {
    std::ranges::stable_sort(items, std::greater(),
                             [&](const auto& item) { return pulls[std::invoke(featureOf, item)]; });
    return items;
}

} // namespace oddscope::ui
