#pragma once

#include "core/explain/set_family.h"
#include "core/search/effort.h"

namespace oddscope::search {

/// Lists sufficient reasons, the shortest first, as the minimal sets that meet every contrastive reason. It need not
/// know all of those: it proposes sets that meet the ones it knows, and learns another from each that is not
/// sufficient.
class HittingSets {
public:
    /// Nothing if the features are a sufficient reason. Otherwise some other features whose change overturns it.
    using Judge = std::function<std::optional<FeatureSet>(const FeatureSet&)>;

    /// Each of `contrastive` overturns the decision, though it need not be minimal.
    HittingSets(int featureCount, std::vector<FeatureSet> contrastive, Judge judge);

    /// Goes on until it has `most` reasons or all, or the effort is used up.
    void extend(std::size_t most, Effort& effort);

    const std::vector<FeatureSet>& reasons() const { return reasons_; }
    /// Every reason that is shorter than this is among them.
    std::size_t listedBelow() const { return size_; }
    bool isComplete() const { return complete_; }

private:
    class Walk;

    int featureCount_;
    std::vector<FeatureSet> contrastive_;
    Judge judge_;
    std::vector<FeatureSet> reasons_;
    std::size_t size_ = 0;
    bool complete_ = false;
};

} // namespace oddscope::search
