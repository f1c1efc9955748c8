#include "core/reasoner/answer.h"

#include <algorithm>

namespace oddscope {

Reasons::Reasons(SetFamily family) : count_(family.count()) {
    source_ = [sets = std::make_shared<const SetFamily>(std::move(family))](
                  const Visit& visit, const Control& control) { sets->forEach(visit, control); };
}

Reasons::Reasons(std::vector<FeatureSet> sets) : count_(sets.size()) {
    std::ranges::stable_sort(sets, {}, &FeatureSet::size);
    source_ = [sorted = std::make_shared<const std::vector<FeatureSet>>(std::move(sets))](const Visit& visit,
                                                                                          const Control& control) {
        for (auto set = sorted->begin(); set != sorted->end() && visit(*set); ++set) {
            control.check();
        }
    };
}

void Reasons::forEach(const Visit& visit, const Control& control) const {
    if (source_) {
        source_(visit, control);
    }
}

std::vector<FeatureSet> Reasons::first(std::size_t most, const Control& control) const {
    std::vector<FeatureSet> sets;
    const auto keep = [&](const FeatureSet& set) {
        sets.push_back(set);
        return sets.size() < most;
    };
    if (most > 0) {
        forEach(keep, control);
    }
    return sets;
}

} // namespace oddscope
